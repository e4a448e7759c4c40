# Prometheus alerting rules for turnback. They expect its scrape job to be named turnback.
groups:
  - name: turnback
    rules:
      # The other rules read turnback's own metrics, and are silent while it is down.
      - alert: TurnbackDown
        expr: up{job="turnback"} == 0
        for: 1m
        annotations:
          summary: The web server at {{ $labels.instance }} does not answer.
      - alert: TurnbackNotScraped
        expr: absent(turnback_storage_up)
        for: 2m
        annotations:
          summary: No turnback reports at all. Every server is down, or none is being scraped.
      - alert: TurnbackStorageAway
        expr: turnback_storage_up == 0
        for: 30s
        annotations:
          summary: Redis does not answer, so every request gets 503.
      - alert: TurnbackStorageFilling
        expr: max(turnback_storage_full_ratio) > 0.8
        for: 5m
        annotations:
          summary: Redis is over 80% full. Archive finished events, or raise maxmemory.
      - alert: TurnbackQueueNotServed
        expr: max by (queue) (turnback_queue_served) == 0
        for: 1m
        annotations:
          summary: No worker is taking tasks from the {{ $labels.queue }} queue.
      - alert: TurnbackWorkOverdue
        expr: max(turnback_oldest_overdue_seconds) > 30
        for: 1m
        annotations:
          summary: A bot's move, a deadline or a pairing has waited over 30 seconds.
      - alert: TurnbackServerErrors
        expr: sum(increase(turnback_requests_total{status="500"}[10m])) > 0
        annotations:
          summary: Requests have failed with 500; the log has their ids.
