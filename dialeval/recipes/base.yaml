extends: encoder
summary: The lower two thirds of XLM-RoBERTa, frozen, under four judges
validation_share: 0
concluded: 200
lengthened: 0.07
model:
  judges: 4
