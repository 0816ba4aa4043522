name: clubs
kind: slots
table: clubs.csv
slots:
  opens: {type: time}
  closes: {type: time}
  duration: {type: number}
  year: {type: number}
  day:
  good_with_kids:
