-- What the demo's stand-in for Stripe remembers. It stays empty in production.
create table stand_in_records (
  id text primary key,
  data jsonb not null
);
