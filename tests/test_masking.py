"""A secret that a reporter pasted is not published a second time, and ordinary errors stay as they are."""

import json
import re
import string
from dataclasses import replace

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from bot.cli.terminal import describe
from bot.comments import render_explanation, render_result
from bot.comments.preview import preview
from bot.comments.wording import markdown_templates
from bot.config import Config
from bot.pages.report import Survey, render_html, render_markdown
from bot.pages.review import Reviewer
from bot.triage import Outcome, Status
from classifiers.analysis import analyse
from classifiers.issue import Issue
from classifiers.issue_record import IssueRecord
from classifiers.model import load_model, shipped_model
from classifiers.model.training import learn
from classifiers.text.masking import mask
from tests.learning.histories import history, link_failure

PLACES = [
    *("-DAPI_TOKEN:STRING=§", '-DSIGNING_KEY="§"', "'-DDB_PASSWORD=two §'", "/p:CertPassword=§"),
    *("password: §", "api_key: '§'", '{"client_secret": "§"}', r"{\"authToken\":\"§\"}", "secret = §"),
    *("DB_PASS=§", "MYSQL_PWD=§", "GPG_PASSPHRASE=§", "PGPASSWORD=§", "//registry.example.org/:_authToken=§"),
    *("-H 'X-Api-Key: §'", "Authorization: Basic §", "PRIVATE-TOKEN: §", '-H "Cookie: a=b; id=§"'),
    *("https_proxy=dana:§@proxy:3128", "-x dana:§@10.1.2.3", "https://dana:§@example.org/x", "https://§@example.org"),
    *("--password §", "'--token', '§'", "-storepass §", "signtool sign /f a.pfx /p § a.exe", "sshpass -p § ssh"),
    *(
        "curl -u dana:§",
        "docker login -u dana -p §",
        "https://example.org/a?v=1&access_token=§",
        "<password>§</password>",
    ),
    *("ghp_§§", "glpat-§§", "xoxb-§§", "sk_live_§§", "sk-ant-§", "dckr_pat_§§", "hf_§§§", "AKCp§§", "nvapi-§§"),
    *("§@example.org", "§@buildbox:~$", "[§@node1 build]$", "scp a §@10.1.2.3:"),
    *("/home/§/a", r"C:\Users\§\a", "/nfs/homes/§/a", "/scratch/§/a", "~§/a", "/data/§/.local/a", "/u/§/a"),
    *(
        "/homes/vision/§/a",
        "-DWIFI_PSK='\"§\"'",
        'CONAN_PASSWORD_REMOTE="§"',
        '-H "X-Art-Api: §§"',
        "echo § | sudo -S make",
        *("p4 -u dana -P § sync", "net use x /user:dana §", "ConvertTo-SecureString '§'", "/gpfs/scratch/§/a"),
    ),
]
REPORTS = [
    "```\n$ cmake .. {}\n/usr/bin/ld: a.o: undefined reference to `__atomic_load_8'\n```",
    "```\nCMake Error at CMakeLists.txt:3 (message):\n  Download failed with {}\n```",
    "```\na.c:1:2: error: #error cannot use {}\nmake: *** [Makefile:2: a.o] Error 1\n```",
    "```\ngcc: error: unrecognized command-line option '{}'\n```",
    "```\n/bin/sh: 1: {}/gen.sh: Permission denied\nmake: *** [Makefile:3: all] Error 126\n```",
    "```\na.c:1:10: fatal error: {}/zlib.h: No such file or directory\n```",
    "I build with {} on Windows and it fails.\n\nOS: Ubuntu 22.04 {}",
]
FAILED_COMMANDS = [
    "ERROR: /src/BUILD:1:1: Genrule failed (Exit 1): error executing command\n  (cd /src && \\\n  deploy §)",
    "process_begin: CreateProcess(NULL, deploy §, ...) failed.",
    "subprocess.CalledProcessError: Command '['deploy', '§']' returned non-zero exit status 1.",
    "subprocess.CalledProcessError: Command 'deploy §' returned non-zero exit status 1.",
    'a.targets(1,5): error MSB3073: The command "deploy § a.exe" exited with code 1.',
    'ERROR: failed to solve: process "/bin/sh -c deploy §" did not complete successfully: exit code: 1',
    "ERROR: /src/BUILD:1:1: Linking failed: (Exit 1): gcc failed: error executing command /usr/bin/gcc §",
]
# Some hold a word that the labeller quotes as evidence.
secrets = st.builds(
    "Zq7{}{}".format,
    st.sampled_from(["cuda", "msvc", ""]),
    st.text(string.ascii_letters + string.digits, min_size=7, max_size=12),
)


def seeded(count):
    return settings(derandomize=True, max_examples=count, deadline=None, database=None, phases=[Phase.generate])


def all_output(title, body):
    record = IssueRecord(number=1, title=title, body=body, state="open")
    verdict = analyse(record.to_issue())
    result = preview(verdict)
    reviewed = Reviewer(Config(), Config().knowledge(), shipped_model(), "https://github.com").review(record)
    survey = Survey([reviewed], Config(), since=None, has_comments=True)
    summary = markdown_templates("bot.action").get_template("triage.md")
    outputs = [
        json.dumps(result.as_json()),
        render_result(verdict, commanded=True),
        render_explanation(verdict),
        describe(result, is_issue=True),
        render_html(survey),
        render_markdown(survey),
        summary.render(number=1, url="", outcome=Outcome(status=Status.UNCHANGED, verdict=verdict), comments=[]),
    ]
    return "\n".join(outputs)


@pytest.mark.parametrize("place", PLACES)
@seeded(3)
@given(secret=secrets)
def test_a_secret_reaches_no_output(place, secret):
    pasted = place.replace("§", secret)
    for report in REPORTS:
        output = all_output(f"Build fails with {pasted}", report.replace("{}", pasted))
        assert not re.findall("(?i).{0,60}zq7.{0,20}", output)


@pytest.mark.parametrize("line", FAILED_COMMANDS)
def test_the_arguments_of_a_failed_command_reach_no_output(line):
    assert "swordfish" not in all_output("Build fails", line.replace("§", "swordfish"))
    assert mask(line.replace("§", "swordfish")).count("…") == 1


@seeded(300)
@given(
    st.sampled_from(["DB_PASS=§", "-DTOKEN:STRING='§'", "password: §", '"secret": "§"', "--password §"]),
    st.text(string.ascii_letters + string.digits + "!#%&*+,-./:;<=>?@^_|~é密", max_size=20),
)
def test_a_named_password_may_hold_any_character(place, middle):
    assert mask(place.replace("§", f"Zq{middle}Zq")) == place.replace("§", "***")


def test_a_title_is_stored_masked_and_one_that_an_older_release_stored_is_shown_so():
    title, log = "Opus does not link with DB_PASS=swordfish", link_failure("opus_encode")
    model = learn([*history(), IssueRecord(number=900, title=title, body=log)]).model
    assert b"swordfish" not in model.to_bytes()
    titles = tuple(stored.replace("***", "swordfish") for stored in model.precedents.titles)
    older = load_model(replace(model, precedents=replace(model.precedents, titles=titles)).to_bytes())
    similar = analyse(Issue(title="Opus does not link", body=log), model=older).similar
    assert similar[0].title == "Opus does not link with DB_PASS=***"


def test_no_advised_command_holds_a_masked_path():
    def advice(script):
        log = f"/bin/sh: 1: {script}: Permission denied\nmake: *** [Makefile:3: all] Error 126"
        return "".join(fix.text for fix in analyse(Issue(title="Build fails", body=log)).fixes)

    assert "chmod +x tools/gen.sh" in advice("tools/gen.sh")
    assert "chmod +x /home" not in advice("/home/dana/gen.sh")


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("token ghp_" + "a1" * 18 + " refused", "token *** refused"),
        ("ghs_123_eyJhbGciOi.eyJpc3MiOiIx.c2lnbmF0dXJl end", "*** end"),
        ("https://dana:p@ss@example.org/x.git", "https://***@example.org/x.git"),
        (
            "https://dana:a/b+c@example.org/x https://example.org:8080/x@v1",
            "https://***@example.org/x https://example.org:8080/x@v1",
        ),
        ("-DAPI_KEY=abc123 -O2", "-DAPI_KEY=*** -O2"),
        ("get https://example.org/a?sig=abc&x=1", "get https://example.org/a?sig=***&x=1"),
        ("Authorization: Bearer abc.def", "Authorization: Bearer ***"),
        ("curl -u dana:hunter2 -O x; docker run -u 0:0", "curl -u dana:*** -O x; docker run -u 0:0"),
        ("/home/dana/src/a.cc:1: error", "/home/user/src/a.cc:1: error"),
        ("'/Users/dana.k/lib'", "'/Users/user/lib'"),
        (r"C:\Users\Dana K\src\a.cpp(3)", r"C:\Users\user\src\a.cpp(3)"),
        ("c:\\\\users\\\\张三\\\\a.obj", "c:\\\\users\\\\user\\\\a.obj"),
        ("/mnt/c/Users/Dana K/a.o", "/mnt/c/Users/user/a.o"),
        (".cache/bazel/_bazel_dana/1f", ".cache/bazel/_bazel_user/1f"),
        ("cmake -DAPI_TOKEN:STRING=abc '-DDB_PASS=two words' ..", "cmake -DAPI_TOKEN:STRING=*** '-DDB_PASS=***' .."),
        ('{"user": "x", "password": "a\\"b c", "port": 1}', '{"user": "x", "password": "***", "port": 1}'),
        ("[db]\npassphrase = correct horse\nport = 1", "[db]\npassphrase = ***\nport = 1"),
        ("dana@laptop:~/src$ make", "***:~/src$ make"),
        ("/data/dana/.cache/pip/a.whl", "/data/user/.cache/pip/a.whl"),
        ("Command '['cmake', '..', '-GNinja']' returned non-zero", "Command '['cmake', …]' returned non-zero"),
        ("Command '['cmake', '..', 'cut sho", "Command '['cmake', …"),
        ('The command "sign /f "a b" x" exited with code 1.', 'The command "sign …" exited with code 1.'),
        ("didn't exit successfully: `cc -c a.c` (exit status: 1)", "didn't exit successfully: `cc …` (exit status: 1)"),
    ],
)
def test_masks_secrets_and_home_folders(text, masked):
    assert mask(text) == masked == mask(masked)


@pytest.mark.parametrize(
    "text",
    [
        *(
            "error: expected ';' before '}' token",
            "unexpected token: newline",
            "Token::kind() const",
            "token.h:12:3: x",
        ),
        *("memcpy@GLIBC_2.14", "f@@GLIBCXX_3.4", "cublasCreate@libcublas.so.10", "_main@8", "?run@Task@@QEAAXXZ"),
        *("brew install python@3.12", "@rpath/libz.dylib", "git@github.com:a/b.git", "zlib/1.3@conan/stable", "f@plt"),
        *("-DUSE_AUTH=ON -DNEW_PASS=OFF", "PWD=/proc/self/cwd", "max_tokens=5 bypass=fast", "sort(key=len)"),
        *(
            "-DTOKEN_LIMIT=512 PASSWORD_FILE=/run/x -DSECRET_STORE=OFF",
            "echo y | sudo apt install zlib",
            "docker run -u app -p 80:80 x",
        ),
        *("sh: 1: /usr/bin/apt-key: not found", "InlinerPass: broken module", "mkdir -p build2", "--password-stdin x"),
        *(
            "/usr/lib/task-manager-x",
            "/home/linuxbrew/.linuxbrew/lib",
            "src/user/api/a.c",
            "~/.cache/pip/a",
            "Task::~Task()",
        ),
        *("error: command 'gcc' failed with exit status 1", "linker command failed with exit code 1 (use -v)"),
    ],
)
def test_leaves_ordinary_errors_alone(text):
    assert mask(text) == text
