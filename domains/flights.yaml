# The timetable is invented. Every flight runs daily, and all times are on one clock.
name: flights
kind: slots
about: Book a flight between 24 European cities.
entity: flight
table: flights.csv
key: flight
book: true

slots:
  origin:
    called: [departure city, origin, starting point, leave from, depart from]
    cues: [from, out of, leaving, departing, between]
    synonyms: &airports
      London: [Heathrow, Gatwick]
      Amsterdam: [Schiphol]
    say: from {value}
    ask: [Where are you flying from?, Which city are you leaving from?]
    any: false
  destination:
    called: [destination, arrival city]
    cues: [to, into, for, arriving in, visit]
    synonyms: *airports
    say: to {value}
    ask: [Where would you like to go?, Where are you flying to?]
    any: false
  date:
    type: date
    called: [date, day]
    ask: [What day would you like to fly?, Which day are you travelling?]
    any: false
  time:
    type: time
    column: departs
    called: [departure time, time, leave, depart, take off]
    ask: [What time of day would you like to leave?, What time would suit you?]

info:
  airline: {called: [airline, carrier, operator], say: "on {value}", tell: "It is a(n) {value} flight."}
  arrives: {type: time, called: [arrival time, arrive, land, get in], tell: "{name} lands at {value}."}
  duration: {type: number, called: [flight time, duration, how long]}
  price: {type: number, called: [fare, price, cost, how much]}

templates:
  hello: Hello, this is the flight desk. Where would you like to go?
  row: "{airline} at {time}"
  offer: >-
    {airline} flight {name} leaves {origin} at {time} on {date} and arrives in {destination} at {arrives},
    for {price}.
  done: You are booked on {airline} flight {name} from {origin} to {destination} on {date} at {time}. Have a good trip!

examples:
  - today: 2027-10-01
    say:
      - I want to fly from Edinburgh to London on October third in the morning.
      - No i want to fly out later than seven a.m.
      - I will take the British Airways leaving at seven forty.
      - Yes.
    result: {flight: BA1631, date: 2027-10-03}
