create table teacher_invitations (
  id integer generated always as identity primary key,
  classroom_id integer not null references classrooms on delete cascade,
  email text not null check (email = lower(email)),
  access_type text not null check (access_type in ('owner', 'editor', 'viewer')),
  ends_at timestamptz,
  token_hash text not null unique,
  sent_at timestamptz not null,
  declined_at timestamptz,
  unique (email, classroom_id),
  check (access_type <> 'owner' or ends_at is null)
);
create index on teacher_invitations (classroom_id);

create table access_requests (
  classroom_id integer not null references classrooms on delete cascade,
  member_id integer not null references members on delete cascade,
  created_at timestamptz not null,
  primary key (classroom_id, member_id)
);
create index on access_requests (member_id);
