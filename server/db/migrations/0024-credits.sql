-- What a student says is on their NZQA record. The facts are kept only for a standard that the catalogue lacks.
create table entered_results (
  id integer generated always as identity primary key,
  member_id integer not null references members on delete cascade,
  standard text not null,
  grade text not null check (grade in ('not-achieved', 'achieved', 'merit', 'excellence')),
  year integer not null,
  source text not null check (source in ('typed', 'table')),
  level integer not null,
  credits integer not null check (credits > 0),
  mode text not null check (mode in ('internal', 'external')),
  subject text,
  unique (member_id, standard, year)
);

-- A sitting that its school reports for credits. Its catch-ups and further opportunity count with it.
create table credit_offers (
  sitting_id integer primary key references sittings on delete cascade
);

-- The first steps towards an offer's credits. The later two, sitting it and its release, are on the script.
create table credit_entries (
  sitting_id integer not null references credit_offers on delete cascade,
  member_id integer not null references members on delete cascade,
  seen_at timestamptz not null,
  profile_at timestamptz,
  enrolled_at timestamptz,
  primary key (sitting_id, member_id)
);
create index on credit_entries (member_id);
