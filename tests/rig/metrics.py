"""Reads a server's metrics as Prometheus does."""

from urllib.request import ProxyHandler, build_opener

from prometheus_client.parser import text_string_to_metric_families


def readings(server, name, **labels):
    """The values of all series with this name and these labels."""
    address = f"http://127.0.0.1:{server.settings['metrics_port']}/metrics"
    with build_opener(ProxyHandler({})).open(address) as reply:
        families = text_string_to_metric_families(reply.read().decode())
    samples = [sample for family in families for sample in family.samples]
    return [s.value for s in samples if s.name == name and labels.items() <= s.labels.items()]
