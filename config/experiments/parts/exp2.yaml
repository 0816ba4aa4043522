# The poster's second experiment: a 5-slot goal, a yes/no gate and a 3-slot goal.
name: exp2
kind: slots
parts:
  flight:
    entity: flight
    table: ../../../domains/flights.csv
    key: flight
    book: true
    slots:
      origin: {cues: from, any: false}
      destination: {cues: to, any: false}
      date: {type: date, any: false}
      time: {type: time, column: departs}
    info: [airline, price]
  return:
    optional: Would you like a flight back?
    entity: return flight
    table: ../../../domains/flights.csv
    key: flight
    book: true
    slots:
      return_origin: {column: origin, default: destination, fixed: true}
      return_destination: {column: destination, default: origin, fixed: true}
      return_date: {type: date, after: date, any: false}
      return_time: {type: time, column: departs}
    info: [airline, price]
