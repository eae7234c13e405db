// Each operation checks, changes and saves without yielding, so no two requests interleave.
import { randomUUID } from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";

const file = `${process.env.DATA_DIR}/office.json`;
const data = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : { events: [], bookings: [] };

function save() {
  writeFileSync(`${file}.new`, JSON.stringify(data));
  renameSync(`${file}.new`, file);
}

export class Refusal extends Error {
  constructor(status, code, message, field) {
    super(message);
    Object.assign(this, { status, code, field });
  }
}

const isText = (max) => (value) => typeof value === "string" && value.trim() !== "" && [...value.trim()].length <= max;
const isWhole = (min, max) => (value) => Number.isInteger(value) && value >= min && value <= max;
const isDay = (value) => /^\d{4}-\d\d-\d\d$/.test(value) && new Date(value).toJSON()?.slice(0, 10) === value;
const isEmail = (value) => typeof value === "string" && /^[^\s@]+@[^\s@]+$/.test(value);
const FIELDS = {
  name: isText(100),
  city: isText(50),
  date: isDay,
  capacity: isWhole(1, 1000),
  priceCents: isWhole(0, 1e6),
};

function valid(field, value, holds) {
  if (!holds(value)) throw new Refusal(400, "invalid", `The value of ${field} is missing or not allowed.`, field);
  return typeof value === "string" ? value.trim() : value;
}

const fieldsOf = (body) =>
  Object.fromEntries(Object.entries(FIELDS).map(([field, holds]) => [field, valid(field, body[field], holds)]));
const conflict = (message) => new Refusal(409, "conflict", message);
const sum = (items, key) => items.reduce((total, item) => total + item[key], 0);
const confirmed = (event) =>
  data.bookings.filter(({ eventId, status }) => eventId === event.id && status === "confirmed");
const booked = (event) => sum(confirmed(event), "seats");
const showEvent = (event) => ({ ...event, seatsLeft: event.capacity - booked(event) });
const showBooking = ({ key, ...booking }) => booking;
const inCity = (city) => data.events.filter((event) => !city || event.city.toLowerCase() === city.toLowerCase());

function find(items, id) {
  const item = items.find((candidate) => candidate.id === id);
  if (!item) throw new Refusal(404, "not_found", "There is nothing with that id.");
  return item;
}

export const readEvent = ({ id }) => showEvent(find(data.events, id));
export const readBooking = ({ id }) => showBooking(find(data.bookings, id));

export function createEvent({ body }) {
  const event = { id: randomUUID(), ...fieldsOf(body), version: 1 };
  data.events.push(event);
  save();
  return showEvent(event);
}

export function changeEvent({ id, body }) {
  const event = find(data.events, id);
  const fields = fieldsOf({ ...event, ...body });
  if (valid("version", body.version, Number.isInteger) !== event.version) throw conflict("The event has changed.");
  if (fields.capacity < booked(event)) throw conflict("More seats than that are booked.");
  Object.assign(event, fields, { version: event.version + 1 });
  save();
  return showEvent(event);
}

export function deleteEvent({ id }) {
  const event = find(data.events, id);
  if (booked(event) > 0) throw conflict("The event has bookings.");
  data.events.splice(data.events.indexOf(event), 1);
  save();
}

export function listEvents({ query }) {
  const page = valid("page", Number(query.page ?? 1), isWhole(1, Infinity));
  const perPage = valid("perPage", Number(query.perPage ?? 10), isWhole(1, 50));
  const from = valid("from", query.from ?? "0000-01-01", isDay);
  const to = valid("to", query.to ?? "9999-12-31", isDay);
  const sort = valid("sort", query.sort ?? "date", (value) => ["date", "price"].includes(value));
  const available = valid("available", query.available ?? "false", (value) => ["true", "false"].includes(value));
  const matches = inCity(query.city)
    .filter((event) => event.name.toLowerCase().includes((query.q ?? "").toLowerCase()))
    .filter((event) => event.date >= from && event.date <= to)
    .map(showEvent)
    .filter((event) => available === "false" || event.seatsLeft > 0)
    .sort((a, b) => (sort === "price" ? a.priceCents - b.priceCents : a.date.localeCompare(b.date)));
  const items = matches.slice((page - 1) * perPage, page * perPage);
  return { items, total: matches.length, page, perPage };
}

export function summarize({ query }) {
  const events = inCity(query.city);
  const sales = events.flatMap(confirmed);
  return { events: events.length, seatsSold: sum(sales, "seats"), revenueCents: sum(sales, "totalCents") };
}

export function book({ id, body, key, response }) {
  const event = find(data.events, id);
  const email = valid("email", body.email, isEmail);
  const seats = valid("seats", body.seats, isWhole(1, 10));
  const earlier = key && data.bookings.find((booking) => booking.eventId === id && booking.key === key);
  if (earlier) {
    response.statusCode = 200;
    return showBooking(earlier);
  }
  if (booked(event) + seats > event.capacity) throw new Refusal(409, "sold_out", "Too few seats are left.");
  const totalCents = Math.floor((seats * event.priceCents * (seats >= 5 ? 90 : 100)) / 100);
  const booking = { id: randomUUID(), eventId: id, email, seats, totalCents, status: "confirmed", key };
  data.bookings.push(booking);
  save();
  return showBooking(booking);
}

export function cancel({ id }) {
  const booking = find(data.bookings, id);
  if (booking.status === "cancelled") throw conflict("The booking is already cancelled.");
  booking.status = "cancelled";
  save();
  return showBooking(booking);
}
