name: meeting room
kind: slots
slots:
  room: [A, B, Boardroom, Sky Lounge]
  people: {type: number, min: 1, max: 20}
  day: {type: date}
  start: {type: time}
  end: {type: time}
  projector: [yes, no]
  catering: [none, coffee, lunch]
