"""One JSON object a line, on standard error. Tracebacks show no variable, so no token or seed."""

import logging

import structlog
from structlog.processors import JSONRenderer
from structlog.stdlib import ProcessorFormatter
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
    # The standard library's handler is used because it survives a full disk or a closed pipe.
    handler = logging.StreamHandler()
    handler.setFormatter(ProcessorFormatter(processor=JSONRenderer(), foreign_pre_chain=processors))
    logging.basicConfig(level=max(threshold, logging.WARNING), handlers=[handler])
    ours = logging.getLogger("tablee")
    ours.setLevel(threshold)
    structlog.configure(
        processors=[*processors, ProcessorFormatter.wrap_for_formatter],
        wrapper_class=structlog.make_filtering_bound_logger(threshold),
        logger_factory=lambda: ours,
        cache_logger_on_first_use=True,
    )


def report_fault(error: BaseException, **context: object) -> None:
    """Log and count an exception that no input should have caused."""
    FAULTS.inc()
    log.error("fault", exc_info=error, **context)
