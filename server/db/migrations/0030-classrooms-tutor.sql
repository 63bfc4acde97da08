alter table classrooms add column allows_tutor boolean not null default true;
