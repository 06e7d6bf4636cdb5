"""What a shell offers for the values that click cannot list by itself."""

import click


def finding_ids(context: click.Context, _: click.Parameter, start: str) -> list[str]:
    from fuzzdiff.errors import FuzzdiffError
    from fuzzdiff.store.reports import read_report

    try:
        findings = read_report(context.params.get("folder")).findings
    except FuzzdiffError:
        return []
    return [finding.id for finding in findings if finding.id.startswith(start)]


def target_names(context: click.Context, _: click.Parameter, start: str) -> list[str]:
    from fuzzdiff.targets.registry import known_targets

    return [name for name in known_targets() if name.startswith(start)]
