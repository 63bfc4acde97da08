create table calendar_feeds (
  member_id integer primary key references members on delete cascade,
  nonce text not null
);
