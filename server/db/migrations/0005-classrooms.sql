create table classrooms (
  id integer generated always as identity primary key,
  name text not null check (name <> ''),
  subject_id integer references subjects,
  school_id integer references schools,
  join_code text not null unique,
  is_join_open boolean not null default true,
  accepts_automatically boolean not null default false,
  active_standard_id integer references standards,
  created_at timestamptz not null,
  archived_at timestamptz,
  removed_at timestamptz
);
create index on classrooms (school_id);

create table classroom_teachers (
  classroom_id integer not null references classrooms on delete cascade,
  member_id integer not null references members on delete cascade,
  access_type text not null check (access_type in ('owner', 'editor', 'viewer')),
  ends_at timestamptz,
  primary key (classroom_id, member_id),
  check (access_type <> 'owner' or ends_at is null)
);
create index on classroom_teachers (member_id);

create table classroom_standards (
  classroom_id integer not null references classrooms on delete cascade,
  standard_id integer not null references standards,
  is_in_insights boolean not null default true,
  primary key (classroom_id, standard_id)
);

-- Names and emails here are the class's own record: what the teacher typed, or what the student gave by joining.
create table classroom_students (
  classroom_id integer not null references classrooms on delete cascade,
  member_id integer not null references members on delete cascade,
  first_name text not null,
  surname text not null,
  email text,
  school_student_id text,
  joined_at timestamptz not null,
  primary key (classroom_id, member_id)
);
create index on classroom_students (member_id);

-- Which class made a managed account. It outlives the student's place in that class.
create table managed_account_origins (
  member_id integer primary key references members on delete cascade,
  classroom_id integer not null references classrooms on delete cascade
);

create table classroom_requests (
  classroom_id integer not null references classrooms on delete cascade,
  member_id integer not null references members on delete cascade,
  created_at timestamptz not null,
  -- A declined request stays, so that the student can be told.
  declined_at timestamptz,
  -- Set when a colleague asks to move the student here from that class.
  from_classroom_id integer references classrooms on delete cascade,
  primary key (classroom_id, member_id)
);
create index on classroom_requests (member_id);

-- Addressed to an email, or to the member whom the school's student id matched.
create table classroom_invitations (
  id integer generated always as identity primary key,
  classroom_id integer not null references classrooms on delete cascade,
  first_name text not null,
  surname text not null,
  email text check (email = lower(email)),
  member_id integer references members on delete cascade,
  school_student_id text,
  token_hash text not null unique,
  created_at timestamptz not null,
  unique (classroom_id, email),
  unique (member_id, classroom_id),
  check (email is not null or member_id is not null)
);
create index on classroom_invitations (email);
