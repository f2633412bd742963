source: dialeval
summary: The base architecture with one judge, trained on labels alone
architecture: base
encoder: FacebookAI/xlm-roberta-base
epochs: 12
patience: 12
optimizer: muon
learning_rate: 0.002
weight_decay: 0.1
schedule: linear
warmup: 0.05
model:
  objective: measures
  dropped_layers: 0.33
  dropout: 0.25
  encoder_dropout: 0
