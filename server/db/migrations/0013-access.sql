-- Plans, seats, licences and codes all write here. `source_id` is the row of theirs that the grant stands for.
create table grants (
  id integer generated always as identity primary key,
  member_id integer not null references members on delete cascade,
  source text not null check (source in ('licence', 'seat', 'plan', 'parent', 'code')),
  source_id integer,
  starts_at timestamptz not null,
  ends_at timestamptz,
  check (ends_at is null or ends_at >= starts_at)
);
create index on grants (member_id);
create index on grants (source_id);

-- A teacher's plan or a school's licence. Each seat taken is a grant whose `source_id` is the pool.
create table seat_pools (
  id integer generated always as identity primary key,
  owner_id integer references members on delete cascade,
  school_id integer references schools,
  seats integer not null check (seats > 0),
  starts_at timestamptz not null,
  ends_at timestamptz,
  check ((owner_id is null) <> (school_id is null))
);
create index on seat_pools (owner_id);
create index on seat_pools (school_id);

-- A teacher's students, in the order that they came, whether or not there is a seat for them.
create table seat_claims (
  owner_id integer not null references members on delete cascade,
  member_id integer not null references members on delete cascade,
  position bigint generated always as identity,
  is_chosen boolean not null default false,
  primary key (owner_id, member_id)
);
create index on seat_claims (member_id);

-- Times are in milliseconds. `day` is the Auckland date that `spent` belongs to.
create table free_time (
  member_id integer primary key references members on delete cascade,
  day text,
  spent integer not null check (spent >= 0),
  bonus integer not null check (bonus >= 0),
  has_claimed_bonus boolean not null,
  last_call_at timestamptz,
  is_paused boolean not null,
  activity_id integer,
  activity_type text,
  version integer not null
);

-- While one is live, its member can reach nothing that gives away answers, and their session does not time out.
create table sitting_locks (
  member_id integer not null references members on delete cascade,
  url text not null,
  began_at timestamptz not null,
  ends_at timestamptz not null,
  primary key (member_id, url)
);
