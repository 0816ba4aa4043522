# How to write things so that a voice says them as a person would. It reads plain numbers well by itself.
date: "{month} {day}{ending}, {year}"
day_endings: {1: st, 2: nd, 3: rd, 21: st, 22: nd, 23: rd, 31: st, other: th}
time: {on_the_hour: "{hour} {half}", early: "{hour} oh {minute} {half}", other: "{hour} {minute} {half}"}
halves: [AM, PM]
oclock: o'clock
named_times: {"0:00": midnight, "12:00": noon}
money:  # one and several of the unit, then of its hundredth
  $: [dollar, dollars, cent, cents]
  £: [pound, pounds, penny, pence]
  €: [euro, euros, cent, cents]
and: and
to: to
between: between
breath_before: [and, or, but, at, on, in, from, to, for, with, is, which, that]
# Said only straight after a number: one, and several.
units:
  h: [hour, hours]
  hr: [hour, hours]
  hrs: [hour, hours]
  min: [minute, minutes]
  mins: [minute, minutes]
  km: [kilometre, kilometres]
  kg: [kilogram, kilograms]
# Said in full before a name.
titles: {St: Saint, Dr: Doctor, Mr: Mister, Mrs: Missus, Mt: Mount, Ft: Fort}
# Said in full beside a number or another of them.
calendar: {
  Jan: January, Feb: February, Mar: March, Apr: April, Jun: June, Jul: July, Aug: August, Sep: September,
  Sept: September, Oct: October, Nov: November, Dec: December, Mon: Monday, Tue: Tuesday, Wed: Wednesday,
  Thu: Thursday, Fri: Friday, Sat: Saturday, Sun: Sunday}
day_of_month: "the {day}{ending} of {month}"
month_and_day: "{month} {day}{ending}"
# A lone A would be read as the article.
letters: {A: eigh}
