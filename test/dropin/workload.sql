CREATE TABLE squares(n INTEGER PRIMARY KEY, square, weekday);
CREATE INDEX by_weekday ON squares(weekday, square);
WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 2000)
  INSERT INTO squares SELECT n, n * n, n % 7 FROM numbers;
BEGIN;
DELETE FROM squares WHERE n > 10;
ROLLBACK;
SELECT count(*), sum(square), avg(n) FROM squares;
SELECT group_concat(n) FROM (SELECT n FROM squares WHERE weekday = 4 ORDER BY square DESC LIMIT 3);
PRAGMA integrity_check;
