-- Prices are in cents of NZD, with GST included.
create table plans (
  id integer generated always as identity primary key,
  slug text not null unique,
  name text not null check (name <> ''),
  period text not null check (period in ('month', 'year')),
  cents integer not null check (cents >= 100),
  -- Only a teacher's plan has seats.
  seats integer check (seats > 0),
  is_on_sale boolean not null default true
);
insert into plans (slug, name, period, cents, seats) values
  ('student-monthly', 'Student monthly', 'month', 1900, null),
  ('student-yearly', 'Student yearly', 'year', 14900, null),
  ('basic', 'Teacher Basic', 'month', 4900, 150),
  ('plus', 'Teacher Plus', 'month', 12900, 500);

-- This and the next two tables are a copy of what Stripe last said.
-- Each reading takes a number as it begins, so that a slow one never overwrites a later one.
create table customers (
  member_id integer primary key references members on delete cascade,
  stripe_id text not null unique,
  cards jsonb not null default '[]',
  readings_begun integer not null default 0,
  reading_stored integer not null default 0
);

create table subscriptions (
  id integer generated always as identity primary key,
  stripe_id text not null unique,
  member_id integer references members on delete set null,
  -- A parent's plan gives its access to a child. It stays marked as one after the child's account is deleted.
  is_for_child boolean not null default false,
  child_id integer references members on delete set null,
  plan_id integer not null references plans,
  cents integer not null,
  state text not null check (state in ('trial', 'active', 'overdue', 'reversed', 'ended')),
  auto_renew boolean not null,
  started_at timestamptz not null,
  period_ends_at timestamptz not null,
  access_ends_at timestamptz not null,
  is_reminded boolean not null default false,
  is_lapse_told boolean not null default false,
  seat_pool_id integer references seat_pools on delete set null
);
create index on subscriptions (member_id);
create index on subscriptions (child_id);

-- One for each invoice that asked for money. They outlive their member, for tax.
create table payments (
  id integer generated always as identity primary key,
  stripe_id text not null unique,
  subscription_id integer not null references subscriptions,
  member_id integer references members on delete set null,
  number text not null,
  description text not null,
  cents integer not null,
  refunded_cents integer not null,
  state text not null check (state in ('paid', 'failed', 'refunded', 'disputed', 'cancelled')),
  dated_at timestamptz not null,
  is_dismissed boolean not null default false
);
create index on payments (member_id);

create table stripe_events (
  id text primary key,
  type text not null,
  received_at timestamptz not null
);

create table code_batches (
  id integer generated always as identity primary key,
  name text not null check (name <> ''),
  days integer not null check (days > 0),
  expires_at timestamptz not null,
  use_limit integer not null check (use_limit > 0),
  sponsor text
);

create table redeem_codes (
  code text primary key,
  batch_id integer not null references code_batches,
  uses integer not null default 0
);
create index on redeem_codes (batch_id);

create table redemptions (
  member_id integer not null references members on delete cascade,
  batch_id integer not null references code_batches,
  ends_at timestamptz not null,
  primary key (member_id, batch_id)
);
