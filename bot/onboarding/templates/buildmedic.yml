# buildmedic's settings for this repository. All are optional: remove the "# " before those that you want.
# `buildmedic check-config` validates this file. While it is broken, the bot changes nothing.
version: 1

## full: labels and comments. labels: labels only. dry-run: only log what would be done.
# mode: full

## Your own names for Build, CUDA, Windows and linker. false turns a label off.
## true turns on a label that was learned from this repository's history.
# labels:
#   Build: "module: build"
#   Windows: false
#   performance: true

## A learned label is applied only if it was right this often on the newest issues.
# min_precision: 0.9

## Goes on when the bot asks for information, and comes off at the reporter's reply.
# waiting_label: needs-info

## What a reporter is asked to run. The default is tools/diagnose.py, if it exists.
# diagnose_command: python -m torch.utils.collect_env

## Further names that commands may address, as in "@mxnet-label-bot add [Build]".
## With the Action, also name each in the workflow's `if`, or it is missed on pull requests and closed issues.
# command_names: [mxnet-label-bot]

## Labels that anyone may add or remove by command.
# open_labels: [Build, CUDA]

## The bot stops once a maintainer has answered. List those whose membership is private.
# maintainers: [octocat]

## Your project's own errors, such as those at run time. A pattern's groups tell one failure from another.
# errors:
#   - pattern: 'unknown model: (\w+)'
#     labels: [model]

## Lines that are never a cause.
# ignore: ['libnccl-net\.so']

## The bot comments unasked only if it is at least this likely to help.
# min_confidence: 0.3

## So many people with one failure within so many hours are an outbreak. `repeats: false` links no repeats at all.
# repeats: {count: 3, hours: 24, label: outbreak, mention: [octocat]}

## Shipped fixes to turn off, by id.
# disabled_fixes: [libatomic]

## Your own fixes outrank the shipped ones. `buildmedic check-config` tries each on its example.
# fixes:
#   - id: missing-submodules
#     when:
#       message: 'third_party/.*No such file'
#     certainty: known
#     text: A submodule is missing. Run `git submodule update --init --recursive`, then build again.
#     example: "src/io.cc:3:10: fatal error: third_party/zip/zip.h: No such file or directory"
