name: stay
kind: slots
slots:
  check_in: {type: date}
  check_out: {type: date, after: check_in}
  deposit: {type: number, min: 10}
  floor: {type: number, min: 0, max: 9}
  from_account: [savings, card]
  to_account: [savings, card]
  host: [Dr May, Dr Green]
