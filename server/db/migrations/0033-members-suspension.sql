alter table members add column suspended_at timestamptz;
create index on members (created_at);
