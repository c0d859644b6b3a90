-- One whole wash-up in three round trips: who asks, every read, every write.
-- The values come from the schema `replay`, which holds what the server wrote for turn :n.
\set n :turn * :clients + :client_id + 1
\set turn :turn + 1

SELECT t.washup_id, t.company_id, t.mission_id, t.key, t.event_id, m.id AS member_id,
    m.name, m.role, ARRAY(SELECT id FROM companies WHERE owner_id = m.id) AS owned,
    l.id AS league_id, l.public
  FROM replay.turns t
  JOIN tokens k ON k.hash = t.token_hash
  JOIN members m ON m.id = k.member_id
  JOIN washups w ON w.id = t.washup_id
  JOIN leagues l ON l.id = w.league_id
  WHERE t.n = :n \gset

\startpipeline
BEGIN;
SELECT * FROM leagues WHERE id = :league_id FOR NO KEY UPDATE;
SELECT fingerprint, answer FROM idempotency_keys WHERE caller_id = :member_id AND key = :key;
SELECT * FROM washups WHERE id = :washup_id;
SELECT * FROM companies WHERE id = :company_id;
SELECT * FROM units
  WHERE (company_id = :company_id AND status = 'owned') OR salvor_id = :company_id;
SELECT * FROM pilots
  WHERE (company_id = :company_id AND status IN ('active', 'stranded', 'captive'))
    OR captor_id = :company_id;
SELECT * FROM faction_points WHERE company_id = :company_id;
SELECT * FROM missions WHERE id = :mission_id;
\endpipeline

\startpipeline
INSERT INTO events SELECT * FROM replay.events WHERE id = :event_id;
INSERT INTO ledger_entries SELECT * FROM replay.ledger_entries WHERE event_id = :event_id;
UPDATE leagues l
  SET event_count = l.event_count + 1, last_event_at = greatest(l.last_event_at, r.recorded_at),
    head = (SELECT head FROM replay.leagues WHERE id = :league_id)
  FROM replay.events r WHERE r.id = :event_id AND l.id = :league_id;
UPDATE companies c
  SET (treasury, open_washup_id, ledger_length, ledger_head, revision, undo_event_id)
    = (r.treasury, r.open_washup_id, r.ledger_length, r.ledger_head, r.revision, r.undo_event_id)
  FROM replay.companies r WHERE r.id = :company_id AND c.id = r.id;
UPDATE units u
  SET (damage, damage_mission_id, priority) = (r.damage, r.damage_mission_id, r.priority)
  FROM replay.units r WHERE r.company_id = :company_id AND u.id = r.id;
UPDATE pilots p
  SET (gunnery, piloting, skill_points) = (r.gunnery, r.piloting, r.skill_points)
  FROM replay.pilots r WHERE r.company_id = :company_id AND p.id = r.id;
UPDATE faction_points f
  SET points = r.points
  FROM replay.faction_points r
  WHERE r.company_id = :company_id AND (f.company_id, f.faction) = (r.company_id, r.faction);
UPDATE washups w
  SET (stages_done, closing_treasury, employer_points, entry_seqs, notes)
    = (r.stages_done, r.closing_treasury, r.employer_points, r.entry_seqs, r.notes)
  FROM replay.washups r WHERE r.id = :washup_id AND w.id = r.id;
INSERT INTO idempotency_keys SELECT * FROM replay.idempotency_keys
  WHERE caller_id = :member_id AND key = :key;
COMMIT;
\endpipeline
