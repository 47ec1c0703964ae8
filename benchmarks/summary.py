"""A report on one line."""

from slotwise.evaluation import Report


def summary(report: Report) -> str:
    low, high = report.interval
    return (
        f"joint {report.joint_goal_accuracy:.2f} ({low:.1f} to {high:.1f}; "
        f"nothing {report.overall.predicting_nothing['joint_goal_accuracy']:.1f}), "
        f"slot accuracy {report.slot_accuracy:.1f}, F1 {report.slot_f1:.1f}, "
        f"calibration error {report.expected_calibration_error or 0:.3f}, "
        f"{report.overall.units:,} {report.unit}s"
    )
