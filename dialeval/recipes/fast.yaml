extends: quick
summary: Static token vectors and a convolution under the dialogue head, distilled from base
validation_share: 0
teacher: base
hints: true
recombined: 28000
scripted: 2000
concluded: 1000
lengthened: 0.12
epochs: 8
batch_size: 64
optimizer: muon
learning_rate: 0.003
weight_decay: 0.1
model:
  filters: 192
  token_pace: 5
  token_dropout: 0.05
  dropout: 0.05
