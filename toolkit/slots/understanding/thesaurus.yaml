# Everyday English that a domain's author need not spell out. A domain's own words always come first.

# A value that is one of a group is also known by the others.
synonyms:
  - [north, northern, northside, uptown]
  - [south, southern, southside]
  - [east, eastern, eastside]
  - [west, western, westside]
  - [centre, center, central, downtown, down town, city centre, town centre, middle of town, middle of the city,
     middle]
  - [vegetarian, veggie, veg, meat free, meatless, no meat, do not eat meat]
  - [indoor, indoors, inside]
  - [outdoor, outdoors, outside]
  - [automatic, auto]
  - [manual, stick shift]
  - [grey, gray]
  - [extra large, xl]
  - [extra small, xs]
  - [delivery, deliver, delivered]
  - [collection, collect, pickup, pick up, pick it up]
  - [card, credit card, debit card]
  - [economy, coach]
  - [bicycle, bike]
  - [flat, apartment]
  - [beginner, novice]
  - [emergency, urgent]
  - [soy, soya]
  - [hardback, hardcover]
  - [science fiction, sci fi]
  - [television, tv]
  - [france, french]
  - [italy, italian]
  - [spain, spanish]
  - [germany, german]
  - [portugal, portuguese]
  - [greece, greek]
  - [india, indian]
  - [china, chinese]
  - [japan, japanese]
  - [mexico, mexican]
  - [australia, australian]

# A slot that has two of a family could have had the rest.
families:
  - [north, south, east, west]
  - [black, white, red, green, blue, yellow, pink, purple, brown]

# A field has a meaning if one of its names is among the `names`, if it has the `type`, or if its values are of
# two `grades`; `of` confines a meaning to some types. The field is then also known by the `names`, and has:
#   asked: question words           cues, units: words before and after a value
#   grades: its values, from low to high, each with its synonyms
#   least, less, more, most: comparing       low, high: plain words for the ends of a number's range
#   bare: the bound that an amount sets by itself, as a sum of money is a budget
meanings:
  price:
    names: [price, price range, cost, fare, fee, budget, pricing, rate, rent, charge, price level, money]
    asked: [how much, how expensive, how pricey, how cheap]
    cues: [pay, spend, afford]
    bare: "<="
    grades:
      - [cheap, inexpensive, budget, affordable, economical, low cost, low price, low priced, lower priced,
         low budget, low end, bargain, cheapish, on the cheap, $, £, €]
      - [moderate, mid range, mid priced, mid price, medium priced, medium price, reasonable, reasonably priced,
         average priced, fair price, fairly priced, middle range, middle price, middle of the road, mid level,
         modest, decently priced, decent price, mid, middle, $$, ££, €€]
      - [expensive, pricey, pricy, costly, upscale, upmarket, high end, fancy, posh, luxury, luxurious,
         high priced, high price, high class, classy, premium, overpriced, high quality, splurge, splash out, swanky,
         spend a lot, spend much, cost a lot, cost much, much money,
         a fortune, an arm and a leg, break the bank, $$$, £££, €€€]
    least: [cheapest, least expensive, most affordable, best price, lowest priced, best value, best deal]
    less: [cheaper, less expensive, less pricey, more affordable, too expensive, too pricey, too much, too dear,
           too steep]
    more: [more expensive, pricier, fancier, dearer, posher, too cheap]
    most: [most expensive, priciest, dearest, fanciest, poshest]
    low: [cheap, inexpensive, affordable, low cost]
    high: [expensive, pricey, fancy]
  size:
    names: [size]
    asked: [how big, how large]
    grades:
      - [small, little, tiny, mini, s]
      - [medium, regular, mid size, mid sized, middle size, normal size, m]
      - [large, big, huge, giant, l]
    least: [smallest]
    less: [smaller, too big, too large]
    more: [bigger, larger, too small]
    most: [biggest, largest]
  weight:
    names: [weight, weigh, mass]
    asked: [how heavy]
    grades: [[light, lightweight, light weight], [mid weight, medium weight], [heavy, heavyweight]]
    least: [lightest]
    less: [lighter, too heavy]
    more: [heavier]
    most: [heaviest]
    low: [light, lightweight]
    high: [heavy]
  difficulty:
    names: [difficulty]
    asked: [how hard, how difficult]
    grades: [[easy, simple, gentle], [moderate, medium, intermediate], [hard, difficult, challenging, tough]]
    least: [easiest]
    less: [easier, too hard, too difficult]
    more: [harder, tougher, too easy]
    most: [hardest, toughest, most difficult]
  rating:
    names: [rating, stars, rated, score, reviews]
    asked: [how good]
    least: [worst]
    more: [better, nicer]
    most: [best, top rated, best rated, highest rated, nicest]
    high: [well rated, highly rated]
  duration:
    names: [duration, length, minutes, hours, pages, runtime, running time, journey time]
    asked: [how long]
    least: [shortest, quickest, fastest]
    less: [shorter, quicker, faster, too long]
    more: [longer, too short]
    most: [longest]
    low: [short, quick]
    high: [long]
  distance:
    names: [distance]
    asked: [how far, how close]
    least: [nearest, closest, shortest]
    less: [nearer, closer, shorter, too far]
    more: [further, farther, longer]
    most: [furthest, farthest, longest]
  year:
    names: [year, vintage, published, released, built]
    asked: [how old, when]
    least: [oldest]
    less: [older]
    more: [newer, more recent, too old]
    most: [newest, most recent]
  time:
    type: time
    asked: [when, what time, time]
    least: [earliest, soonest, as early as possible, first of the day]
    less: [earlier, sooner, too late]
    more: [later, too early]
    most: [latest, as late as possible, last of the day]
    any: [anytime, whenever]
  date:
    type: date
    asked: [when, day, date]
    any: [whenever]
  people:
    names: [people, guests, persons, party size, passengers, travellers, travelers, adults, diners, seats, party]
    cues: [for, party of, family of, group of, we are, there are, there will be]
    units: [of us, person, pax]
    counts: {me only: 1, just me: 1, only me: 1, just myself: 1, by myself: 1, on my own: 1, alone: 1, both of us: 2,
             me and my wife: 2, me and my husband: 2, me and my partner: 2, me and a friend: 2,
             my wife and i: 2, my husband and i: 2, my partner and i: 2,
             my wife and me: 2, my husband and me: 2, my partner and me: 2, me and my friend: 2}
  capacity: {names: [capacity, sleeps, seats, enough for, space for], of: number,
             units: [people, guests, of us], bare: ">="}
  sum: {names: [amount, sum, payment, donation, deposit, salary, income], of: number}
  floor: {names: [floor, storey], counts: {ground floor: 0}}
  quantity: {names: [quantity, amount, qty, count, number], of: number, units: [of them, of those, x]}
  nights:
    names: [nights]
    units: [days]
    counts: &stays {overnight: 1, a week: 7, one week: 7, two weeks: 14, 2 weeks: 14, a fortnight: 14}
  days: {names: [days], counts: *stays}
  age: {names: [age], of: number, asked: [how old], units: [years, year, years old, year old], least: [youngest],
        less: [younger], more: [older], most: [oldest], low: [young]}
  sex: {names: [sex, gender], grades: [[female, f, woman, girl], [male, m, man, boy]]}
  address: {names: [address, addr, street], asked: [where, located, directions, location, how do i get there]}
  place:
    names: [area, location, neighbourhood, neighborhood, district, region, part of town, side of town]
    asked: [where, located, whereabouts]
    cues: [in]
    any: [anywhere, wherever]
  town: {names: [city, town], asked: [where], cues: [in], any: [anywhere, wherever]}
  origin:
    names: [origin, source, from, departure city, starting point, pickup]
    of: choice
    cues: [from, out of, leaving, departing, starting, originating, between, i am in, i am at, i live in, based in,
           me up, us up]
    asked: [where, city, cities]
  destination:
    names: [destination, to, arrival city, destination city, dropoff]
    of: choice
    cues: [to, into, arriving, reach, visit, bound for, heading for, be in, drop me, drop us]
    asked: [where, city, cities]
  start: {names: [start, check in, pick up, begin], cues: [from, between, arriving]}
  end: {names: [end, check out, drop off, finish], cues: [to, until, through]}
  since: {names: [from], of: date time, cues: [from, between]}
  until: {names: [to, until], of: date time, cues: [to, until]}
  return: {names: [return, returning, round trip, coming back, come back], cues: [back, home], opposites: [one way]}
  opening:
    names: [opens, opening time, opening hours]
    asked: [when, what time, hours]
    low: [early]
    bare: "<="
  closing:
    names: [closes, closing time, shuts, open until, open after, open past, still open]
    asked: [hours]
    high: [open late, late]
    bare: ">="
  arrival: {names: [arrives, arrival, arrival time, lands, get in, get there], cues: [be in, be there]}
  departure: {names: [departs, departure, departure time, leaves, take off]}
  phone: {names: [phone, phone number, telephone, telephone number, tel, contact number], asked: [number, call them, ring them, contact]}
  operator: {names: [airline, carrier, operator, provider], asked: [who, who with]}
  bags: {names: [bags, suitcases], of: number, counts: {just hand luggage: 0, only hand luggage: 0,
         hand luggage only: 0, just a carry on: 0, carry on only: 0}}
  seller: {names: [shop, store, branch, seller, dealer], asked: [where]}
  postcode: {names: [postcode, post code, postal code, zip, zip code, area code]}
  email: {names: [email, e mail, email address]}
  website: {names: [website, web site, url, homepage, web address, link]}
  internet: {names: [wifi, wi fi, internet, wireless]}
  food: {names: [food, cuisine]}
  colour: {names: [colour, color]}
  kind: {names: [type, kind, category, sort, style]}
  bedrooms: {names: [bedrooms], units: [bed]}
  children: {names: [kids, children]}
  pets: {names: [pets, dogs, cats]}
  author: {names: [author, writer], asked: [who, who wrote], cues: [by]}
  takeaway: {names: [takeaway, take away, takeout, take out], opposites: [eat in, drink in, dine in, for here]}
  name: {asked: [name, called]}
