name: homes
kind: slots
table: homes.csv
slots:
  type:
  bedrooms: {type: number}
  rent: {type: number}
  furnished:
  pets_allowed:
  viewing: {type: time}
  stars:
info: [agent]
