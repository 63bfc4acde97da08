-- At most one of a kind for each member on each of Auckland's days.
create table member_events (
  kind text not null check (kind in ('learned', 'ran-out-of-time')),
  day text not null,
  member_id integer not null references members on delete cascade,
  primary key (kind, day, member_id)
);
create index on member_events (member_id, kind, day);
