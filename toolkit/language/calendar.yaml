# How dates and times are said. A {blank} is one of the lists here, or a number that the code reads.
dates:
  lists:
    month: {
      (january|jan): 1, (february|feb): 2, (march|mar): 3, (april|apr): 4, may: 5, (june|jun): 6,
      (july|jul): 7, (august|aug): 8, (september|sep|sept): 9, (october|oct): 10, (november|nov): 11,
      (december|dec): 12}
    weekday: {
      (monday|mondays|mon): 0, (tuesday|tuesdays|tue|tues): 1, (wednesday|wednesdays|wed|weds): 2,
      (thursday|thursdays|thu|thur|thurs): 3, (friday|fridays|fri): 4, (saturday|saturdays|sat): 5,
      (sunday|sundays|sun): 6}
    near: {  # days from today
      (today|todays|tonight|this morning|this afternoon|this evening): 0,
      (tomorrow|tomorrows|2 moro|2 morrow|2 mrw): 1,
      (the|) day after tomorrow: 2, yesterday: -1, (the|) day before yesterday: -2}
    nights: {(night|nights): 1}
    unit: {(day|days): 1, (week|weeks): 7, (fortnight|fortnights): 14}
    weeks: {(this|this coming): 0, (next|the following): 1}
    place: {(first|1st): 0, (second|2nd): 1, (third|3rd): 2, (fourth|4th): 3, (last|final): -1}
    edge: {(start|beginning|first day): 0, (end|last day): -1}
    feast: {  # month and day
      christmas eve: 1224, christmas (day|): 1225, boxing day: 1226, new years eve: 1231,
      new years day: 101, halloween: 1031, valentines day: 214}
  rules:
    calendar:
      - "({weekday}|{weekday} ,|) (the|) {day} (of|) {month} ({year}|, {year}|)"
      - "({weekday}|{weekday} ,|) {month} (the|) {day} ({year}|, {year}|)"
      - "({weekday}|) (the|) {day} (of|) {month} {weeks} year"
    feast: ["{feast}"]
    day_of_month: ["(the|) {ordinal}", "{weekday} (,|) (the {day}|{nth})"]
    day_in_month: ["(the|) {day} of {weeks} month"]
    place_in_month: ["(the|) {place} {weekday} (of|in) ({month}|{weeks} month|the month)"]
    edge_of_month: ["(the|) {edge} of ({month}|{weeks} month|the month)"]
    lone_day: ["(the|) {day}"]
    weekday: ["(the|coming|this coming|the coming|) {weekday}"]
    this_weekday: ["this {weekday}"]
    next_weekday: ["next {weekday}"]
    last_weekday: ["last {weekday}"]
    following_weekday: ["(the|) following {weekday}", "the {weekday} after"]
    weekday_in_week: ["{weekday} (of|) {weeks} week", "{weeks} week (on|,|) {weekday}"]
    weekday_and_more: ["{count} {unit} (on|from|after) (this|next|) {weekday}"]
    weekday_and_week: ["{weekday} (week|after next)"]
    from_today:
      - "{near}"
      - "in {count} {unit} (time|)"
      - "{count} {unit} (from|after) (now|{near})"
      - "{count} {unit} {near}"
    later: ["{count} ({unit}|{nights}) (later|after|after that|afterwards)", "after {count} {unit}",
            "(push|move|put) (it|that) back (by|) {count} {unit}", "(delay|postpone) (it|that) (by|) {count} {unit}"]
    earlier: ["{count} {unit} (earlier|before that|sooner)", "(bring|move) (it|that) forward (by|) {count} {unit}"]
    next_day: ["(the|) (next|following) day", "the day after (that|)"]
    day_before: ["the (day before|previous day)"]
    same_day: ["(the|that) same (day|date)", "same day"]
    stay: ["(for|) {count} ({unit}|{nights})"]
    week: ["{weeks} week"]
    weekend: ["({weeks}|the|) weekend"]
    month: ["(in|during|this|next|early|late|mid) {month}", "{weeks} month"]
    lone_month: ["{month}"]
  # Words that are often no date at all: "I sat in the sun", "may I", "2 may be enough".
  doubtful: [sat, sun, wed, mon, mar, christmas, halloween]
  not_months: [may be, may have, may not, may need, may want, may do, may also, may work, may sound]

times:
  lists:
    half: {(am|a m|in the morning|this morning): 0,
           (pm|p m|in the afternoon|in the evening|this afternoon|this evening|tonight|at night): 12}
    part: {(a|) quarter: 15, half: 30}
    round: {five: 5, ten: 10, twenty: 20, twenty five: 25, (a|) quarter: 15}
    named: {(12|twelve|) (noon|noonish|midday|mid day): 720, (12|twelve|) midnight: 0}
  rules:
    clock:
      - "{clock} (oclock|hours|hrs|h|sharp|) ({half}|)"
      - "{hour} (oclock|o clock|ish|sharp) ({half}|)"
      - "({hour}|{digits}) {half}"
      - "{hour} (h|) {minute} ({half}|)"
      - "{hour} (oh|o|zero) {digit} ({half}|)"
      - "({part}|{count}|{count} minutes) past {hour} ({half}|)"
      - "({part}|{count} minutes) after {hour} ({half}|)"
    around_half: ["{part} {hour} ({half}|)"]
    before_hour: ["({round}|{count} minutes) (to|until|before) {hour} ({half}|)"]
    military: ["(oh|zero|) {hour} hundred (hours|)", "(oh|o|zero) {hour} {minute}", "{digits} (hours|hrs|h)"]
    named: ["{named}"]
    lone: ["{hour}", "{digits}"]
    period: ["{period}"]
    doubtful_period: ["{doubtful_period}"]
  night: [night, tonight]
  periods: {
    (morning|mornings): 05:00-12:00, early (in the|) morning: 05:00-09:00, first thing (in the morning|): 05:00-09:00,
    (mid morning|midmorning): 09:00-11:00, late (in the|) morning: 10:00-12:00,
    (lunchtime|lunch time|middle of the day): 11:30-14:00,
    (afternoon|afternoons): 12:00-18:00, early (in the|) afternoon: 12:00-15:00, mid afternoon: 14:00-16:00,
    late (in the|) afternoon: 15:00-18:00, (evening|evenings|tonight): 17:00-23:59,
    early (in the|) evening: 17:00-20:00, (dinnertime|dinner time): 18:00-21:00,
    late (in the|) evening: 20:00-23:59, (at night|nighttime|late at night): 19:00-23:59,
    after lunch: 13:00-17:00, before lunch: 08:00-12:00, before work: 05:00-09:00, after work: 17:00-21:00,
    (daytime|during the day): 08:00-18:00, (not|nothing) too early: 09:00-23:59,
    (not|nothing) too late: 05:00-20:00}
  # These are periods only as an answer about the time, or straight after a date.
  doubtful_periods: {early: 05:00-09:00, late: 19:00-23:59, night: 19:00-23:59, (am|a m): 00:00-12:00,
                     (pm|p m): 12:00-23:59}
