# The English of column names.

# With the everyday words of the language package, these split names that are run together.
nouns: >-
  adapter adaptor age airline amenity animal author average band bath bathroom battery bed bedroom brand budget
  camera capacity car cinema colour color computer computing condition contract course cuisine cpu currency
  day delivery density depth design destination diet dimension discount dish disk display district duration
  energy engine entrance fee format frame fuel garden gender genre gluten grade graph graphics guest height
  hotel internet kid kitchen language laptop length manufacturer material memory mileage model network origin
  outdoor owner package parking pet phone platform pool port post postal power price processor product
  quality range rate rating region release resolution restaurant review room score screen seat seating series
  service size skill smoking speed star station status stock storage style system ticket title type unit user
  utility vegan vegetarian venue volume warranty web weight wheelchair width wifi year zip zone
whole: [breakfast, forecast, forward, island, keyword, postcode, runtime, takeaway, username, website]
abbreviations: {addr: address, avg: average, desc: description, dept: department, max: maximum, min: minimum,
  num: number, qty: quantity, sys: system, tel: phone, temp: temperature}
leading: [is, has, have, for]  # dropped from the start: `isforsale` is about a sale
joining: for  # what follows it names the thing too: `goodforkids`
trailing: [range, class, type, level, rating]  # people often leave these out

# Words in a column's name that show what it is for.
naming: [name, title, model, product, item, class, course, event, session, dish]
told: [address, barcode, code, comment, comments, contact, description, details, ean, email, fax, id, image,
  isbn, lat, latitude, link, lng, lon, longitude, mobile, no, nr, note, notes, phone, photo, postcode, ref, reference,
  remarks, sku, street, summary, telephone, url, uuid, website, zip, zipcode]
told_first: [phone, telephone, address, column]  # `column 3` had no heading
times: [arrival, arrives, close, closes, closing, departs, departure, end, ends, open, opening, opens, start,
  starts]

# From a table's name to what one row is. The first ending that fits counts.
singular: {movies: movie, cookies: cookie, series: series, species: species, buses: bus, people: person,
  ies: "y", ches: ch, shes: sh, sses: ss, xes: x, ss: "-", us: "-", is: "-", s: ""}
