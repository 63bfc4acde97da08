alter table support_messages add column reply text, add column closed_at timestamptz;
