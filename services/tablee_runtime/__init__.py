"""What every service starts with: settings, logs, metrics, health, RPC and batching."""
