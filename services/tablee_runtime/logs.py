"""One JSON object a line, on standard error. Tracebacks show no variable, so no token or seed."""

import logging
import sys

import structlog
from structlog.typing import FilteringBoundLogger, Processor

from tablee_runtime.metrics import FAULTS
from tablee_runtime.settings import LogLevel

log: FilteringBoundLogger = structlog.get_logger()


def configure_logs(service: str, level: LogLevel) -> None:
    threshold = logging.getLevelNamesMapping()[level.upper()]
    processors: list[Processor] = [
        lambda _logger, _method, event: {"service": service, **event},
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper(fmt="iso"),
        structlog.processors.format_exc_info,
    ]
    render = structlog.processors.JSONRenderer()
    structlog.configure(
        processors=[*processors, render],
        wrapper_class=structlog.make_filtering_bound_logger(threshold),
        logger_factory=structlog.WriteLoggerFactory(sys.stderr),
        cache_logger_on_first_use=True,
    )
    libraries = logging.StreamHandler()
    libraries.setFormatter(
        structlog.stdlib.ProcessorFormatter(processor=render, foreign_pre_chain=processors)
    )
    logging.basicConfig(level=max(threshold, logging.WARNING), handlers=[libraries])


def report_fault(error: BaseException, **context: object) -> None:
    """Log and count an exception that no input should have caused."""
    FAULTS.inc()
    log.error("fault", exc_info=error, **context)
