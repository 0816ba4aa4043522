# Several goals in one conversation. The timetable, the hotels and the rates are invented.
name: travel
kind: slots
about: Plan a trip - a flight, then perhaps a return, a hotel and a hire car.

templates:
  hello: Hello, this is the travel desk. Let's start with your flight. Where would you like to go?
  done: "That's everything. Here is your itinerary:\n{summary}\nHave a wonderful trip!"

parts:
  flight:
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
    info: &flight_info
      airline: {called: [airline, carrier, operator], say: "on {value}", tell: "It is a(n) {value} flight."}
      arrives: {type: time, called: [arrival time, arrive, land, get in], tell: "{name} lands at {value}."}
      duration: {type: number, called: [flight time, duration, how long]}
      price: {type: number, called: [fare, price, cost, how much]}
    templates:
      row: "{airline} at {time}"
      offer: >-
        {airline} flight {name} leaves {origin} at {time} on {date} and arrives in {destination} at {arrives},
        for {price}.
      done: Your flight to {destination} is booked.
      summary: "Flight: {airline} {name} from {origin} to {destination} on {date} at {time}, {price}"

  return:
    optional: [Would you like a flight back as well?, Do you need a return flight?]
    called: [return flight, return, flight back, round trip]
    entity: return flight
    table: flights.csv
    key: flight
    book: true
    slots:
      return_origin: {column: origin, default: destination, fixed: true, say: "from {value}"}
      return_destination: {column: destination, default: origin, fixed: true, say: "to {value}"}
      return_date:
        type: date
        after: date
        called: [return date, date, day]
        cues: [back, returning, return, until]
        ask: [What day are you coming back?, Which day would you like to fly home?]
        any: false
      return_time:
        type: time
        column: departs
        called: [return time, time, leave, depart, take off]
        ask: [What time of day would you like to fly back?, What time would suit you for the flight home?]
    info: *flight_info
    templates:
      row: "{airline} at {return_time}"
      offer: >-
        {airline} flight {name} leaves {return_origin} at {return_time} on {return_date} and arrives in
        {return_destination} at {arrives}, for {price}.
      done: Your flight home is booked.
      summary: >-
        Return: {airline} {name} from {return_origin} to {return_destination} on {return_date} at {return_time},
        {price}

  hotel:
    optional: ["Do you need a hotel in {destination}?", "Shall I find you a hotel in {destination}?"]
    called: [hotel, room, accommodation, somewhere to stay]
    entity: hotel
    table: travel-hotels.csv
    book: true
    slots:
      city:
        default: destination
        cues: [in]
        say: in {value}
        ask: Which city would you like to stay in?
        any: false
      nights:
        type: number
        min: 1
        max: 21
        called: [number of nights, nights]
        say: for {value} night(s)
        ask: [How many nights are you staying?, For how many nights?]
        any: false
    info:
      stars: {type: number, called: [star rating, stars, rating], tell: "{name} has {value} star(s)."}
      location: {called: [location, where, where is it, where is that], tell: "{name} is {value}."}
      rate: {type: number, called: [nightly rate, price, cost, how much]}
      breakfast: {}
    templates:
      row: "{name} at {rate}"
      offer: "{name} is a {stars}-star hotel in {city}, {location}. I can get you {nights} night(s) at {rate} a night."
      done: You have a room at {name}.
      summary: "Hotel: {name} in {city}, {nights} night(s) at {rate} a night"

  car:
    optional: [Would you like to hire a car?, Do you need a car while you are there?]
    called: [car, hire car, rental car]
    entity: car
    table: travel-cars.csv
    book: true
    slots:
      size:
        called: [car size, size]
        synonyms: {small: [compact, little], medium: [mid size, family car, family size], large: [big, roomy]}
        ask: "Would you like a small, medium or large car?"
      days:
        type: number
        min: 1
        max: 21
        called: [number of days, days]
        say: for {value} day(s)
        ask: [How many days do you need the car for?, For how many days?]
        any: false
    info:
      seats: {type: number, called: [number of seats, seats], tell: "It has {value} seats."}
      gearbox: {called: [gearbox, transmission]}
      rate: {type: number, called: [daily rate, price, cost, how much]}
    templates:
      row: the {name} at {rate}
      offer: The {name} is a {size} {gearbox} with {seats} seats. You can have it for {days} day(s) at {rate} a day.
      done: The {name} will be waiting at the airport.
      summary: "Car: {name}, {days} day(s) at {rate} a day"

  seating:
    slots:
      seat:
        values: [window, aisle]
        say: a(n) {value} seat
        ask: [Nearly done. Would you like a window or an aisle seat on the plane?, A window or an aisle seat?]
    templates: {summary: "On board: {wishes}"}

  luggage:
    slots:
      bags:
        type: number
        min: 0
        max: 3
        called: [number of bags, bags, suitcases, luggage]
        say: "{value} bag(s)"
        ask: [How many bags will you check in?, How many bags are you taking?]
        any: false
    templates: {summary: "Checked bags: {bags}"}

  cover:
    slots:
      insurance:
        values: [yes, no]
        called: [travel insurance, insurance]
        ask: ["Last question: would you like travel insurance?", Shall I add travel insurance?]
        any: false
    templates: {summary: "Travel insurance: {insurance}"}

examples:
  - today: 2027-10-01
    say:
      - I'd like to fly from Edinburgh to London on Sunday morning
      - the British Airways one at 7:40
      - yes please
      - no, one way
      - yes, for two nights
      - which is the cheapest?
      - I'll take it
      - no car, thanks
      - aisle
      - just one
      - "no"
    result: {time: "07:40", city: London, nights: 2, car: "no"}
