"""A job's whole log as each CI system writes it, around the output of one step."""

STAMP = "2026-03-02T09:15:00.1234567Z "
COMMAND = "./check.sh"
NOISE = "probe.c:1:10: fatal error: optional.h: No such file or directory\nmake: *** [probe] Error 1"
CLEAN_UP = "/usr/bin/ld: cannot find -lcoverage\nerror: could not upload the report"


def _actions_steps(output, passed):
    verdict = "" if passed else "\n##[error]Process completed with exit code 1."
    run = "##[group]Run {0}\n\x1b[36;1m{0}\x1b[0m\necho 'error: no'\nshell: /usr/bin/bash -e\n##[endgroup]\n{1}"
    return {
        "Set up job": "Current runner version: '2.330.0'\nComplete job name: linux (gcc)",
        "Probe": run.format("./probe.sh", NOISE),
        "Check": run.format(COMMAND, output.rstrip() + verdict),
        "Upload": run.format("./upload.sh", CLEAN_UP),
        "Complete job": "Cleaning up orphan processes",
    }


def _stamped(text, prefix=STAMP):
    return "".join(f"{prefix}{line}\n" for line in text.split("\n"))


def actions(output, passed=False):
    return "\ufeff" + _stamped("\n".join(_actions_steps(output, passed).values()))


def gh_run_view(output, passed=False, job="linux (gcc)"):
    return "".join(_stamped(text, f"{job}\t{step}\t{STAMP}") for step, text in _actions_steps(output, passed).items())


def azure(output, passed=False):
    verdict = "" if passed else "\n##[error]Bash exited with code '1'."
    steps = {"Probe": NOISE, "Check": output.rstrip() + verdict, "Upload": CLEAN_UP}
    sections = (f"##[section]Starting: {name}\n{text}\n##[section]Finishing: {name}" for name, text in steps.items())
    return _stamped("\n".join(["##[section]Starting: linux (gcc)", *sections, "##[section]Finishing: linux (gcc)"]))


def travis(output, passed=False):
    def timed(timer, command, text):
        return (
            f"travis_time:start:{timer}\r\x1b[0K$ {command}\n{text}\ntravis_time:end:{timer}:start=1,finish=2\r\x1b[0K"
        )

    status = int(not passed)
    lines = [
        "travis_fold:start:worker_info\r\x1b[0K\x1b[33;1mWorker information\x1b[0m",
        timed("0a", "./probe.sh", NOISE),
        timed("0b", COMMAND, output.rstrip()) + f'\x1b[31;1mThe command "{COMMAND}" exited with {status}.\x1b[0m',
        timed("0c", "./upload.sh", CLEAN_UP),
        f"Done. Your build exited with {status}.\n",
    ]
    return "\n".join(lines).replace("\n", "\r\n")


def gitlab(output, passed=False):
    return f"""\x1b[0KRunning with gitlab-runner 17.4.0 (b92ee590)\x1b[0;m
section_start:1:step_script\r\x1b[0K\x1b[36;1mExecuting "step_script" stage of the job script\x1b[0;m
\x1b[32;1m$ ./probe.sh\x1b[0;m
{NOISE}
\x1b[32;1m$ {COMMAND}\x1b[0;m
{output.rstrip()}
section_end:2:step_script\r\x1b[0Ksection_start:2:after_script\r\x1b[0K\x1b[36;1mRunning after_script\x1b[0;m
\x1b[32;1m$ ./upload.sh\x1b[0;m
{CLEAN_UP}
\x1b[31;1m{"Job succeeded" if passed else "ERROR: Job failed: exit code 1"}\x1b[0;m
"""


def jenkins(output, passed=False):
    def stage(name, text):
        return f"[Pipeline] stage\n[Pipeline] {{ ({name})\n{text}\n[Pipeline] }}\n[Pipeline] // stage"

    skipped = [] if passed else [stage("Deploy", 'Stage "Deploy" skipped due to earlier failure(s)')]
    stages = [stage("Probe", NOISE), stage("Check", output.rstrip()), *skipped]
    end = "Finished: SUCCESS" if passed else "ERROR: script returned exit code 1\nFinished: FAILURE"
    return "\n".join(["Started by user ada", *stages, stage("Declarative: Post Actions", CLEAN_UP), end, ""])


# With the job and the step that each names.
SYSTEMS = {
    actions: ("linux (gcc)", f"Run {COMMAND}"),
    gh_run_view: ("linux (gcc)", "Check"),
    azure: ("linux (gcc)", "Check"),
    travis: ("", COMMAND),
    gitlab: ("", COMMAND),
    jenkins: ("", "Check"),
}
