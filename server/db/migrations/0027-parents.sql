create table parent_links (
  parent_id integer not null references members on delete cascade,
  child_id integer not null references members on delete cascade,
  linked_at timestamptz not null,
  mailed_at timestamptz,
  primary key (parent_id, child_id),
  check (parent_id <> child_id)
);
create index on parent_links (child_id);

-- A student has one code at a time, and it works once.
create table parent_codes (
  child_id integer primary key references members on delete cascade,
  code_hash text not null unique,
  expires_at timestamptz not null
);

-- A declined request stays until it expires, so that the same person cannot keep asking.
create table parent_requests (
  parent_id integer not null references members on delete cascade,
  child_id integer not null references members on delete cascade,
  is_declined boolean not null default false,
  expires_at timestamptz not null,
  primary key (parent_id, child_id)
);
create index on parent_requests (child_id);
