#!/bin/sh
# Gradescope runs this, as root, for each submission.
set -eu
cd "${AUTOGRADER:-/autograder}"
top=$PWD

# The submission runs as another user, who may read its own files and nothing else of ours.
mkdir -p results
chmod go= source results
chmod -R go=rX submission

# This stands if the run is cut short.
cat >results/draft.json <<'END'
{"output": "The autograder did not finish.", "output_format": "text",
 "tests": [{"name": "not judged", "status": "failed", "output_format": "text",
            "output": "This has no score yet. Submit it again, or ask your teacher to look at it."}]}
END
mv results/draft.json results/results.json

# The exit status says whether the solution is right, which the results say too.
cd source
sh judge --gradescope "$top/results/draft.json" "$top/submission" || true
cd ../results
[ ! -f draft.json ] || mv draft.json results.json
