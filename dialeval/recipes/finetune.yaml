source: dialeval
summary: A finished model, given as --start, fitted to --ratings or a --rating-column
start: fast
target: S
validation_share: 0.2
recombined: 2400
epochs: 2
batch_size: 16
learning_rate: 0.0003
schedule: linear
warmup: 0.1
model:
  objective: cross_entropy
  # The labels are smooth, and without dropout the other outputs start with no gradient, so they hardly move.
  dropout: 0
  token_dropout: 0
