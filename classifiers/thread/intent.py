"""What the reporter's own words say about why they wrote."""

import re

from classifiers.text.phrases import Phrases

_STEP = r"(?:re-?)?(?:buil[dt]|compil|link|install|import|load|c?make\b|configur|bazel\b)"
_FAILS = r"(?:fail|error|broke|break|abort|stuck|(?:does|do|is|did|will)(?:n't| not) (?:work|succeed|finish|complete))"
_BUILD_FAILS = Phrases(
    rf"\b{_STEP}\w*(?: [^\s.]\S*){{0,6}} {_FAILS}",
    rf"\b(?:fail\w*|errors?|unable|trouble|impossible)(?: \S+){{0,3}} {_STEP}",
    rf"\b(?:can't|can ?not|could(?:n't| not)|does(?:n't| not)|won't|not able to)(?: \w+)? {_STEP}",
    r"\bbroken (?:\w+ )?build|\bunresolved external|\bundefined (?:reference|symbol)",
    r"(?:编译|編譯|构建|链接|安装|安裝).{0,12}(?:失败|失敗|错误|錯誤|报错|出错)",
    r"(?:ビルド|コンパイル|リンク).{0,12}(?:失敗|エラー|できな)",
    r"(?:빌드|컴파일|링크).{0,12}(?:실패|오류|에러)",
    r"ошибка (?:при )?(?:сборк|компиляц|линковк)|не (?:собирается|компилируется)",
    r"(?:erreur|error|erro|fehler) (?:de|al|ao|beim|à la) (?:compil|kompil)|derleme hatası",
)
_FAILURE_WORD = Phrases(_FAILS, r"\bcan't\b|\bcan ?not\b|\bunable\b|undefined|unresolved|失败|失敗|错误|报错")
_TROUBLE_WORD = Phrases(r"\b(?:problem|issue|trouble|help|bug)s?\b|问题|問題")
_QUESTION_OR_WISH = Phrases(
    r"^\W*(?:\[[^\]]*\]\W*)*(?:how|is|are|does|do|can|could|would|will|should|what|which|where|when|any|please)\b[^']",
    r"\bhow (?:to|can|do)\b|\bquestion\b|\bfeature\b|\brequest\b|\bproposal\b|\brfc\b|\bsuggestion\b",
    r"\bdoc(?:s|umentation)?\b|\binstructions?\b|\btutorial\b|\bsupport for\b|^\W*(?:add|support|provide|allow)\b",
    r"如何|怎么|怎样",
)
_ABOUT_DOCS = Phrases(r"^\W*doc(?:s|umentation)?[\]:]|\b(?:broken|dead|404) (?:\w+ )?(?:link|url)s?\b|\btypos?\b")
_FAULTY_WORDING = Phrases(
    r"\b(?:(?:broken|dead|wrong) (?:link|url)s?|typos?) (?:in|on) (?:\S+ ){0,4}(?:doc|readme|guide|tutorial|website)",
    r"^\W*(?:raise|throw|give|show|print|improve|better|clearer)(?: \w+){0,3} errors?\b",
    r"\b(?:spurious|cryptic|misleading|unhelpful|noisy|harmless) (?:\w+ )?(?:error|message)",
    r"\binconsistent error (?:behavio|handling|message)",
)
_FAILING_TESTS = Phrases(
    r"^\W*(?:\w+ ){0,2}tests? (?:\w+ )?fail(?:s|ed|ing|ures?)?(?:$| (?:when|while|after|during|on|in|with)\b)"
)
_DOCS_BUILD = Phrases(
    r"\b(?:sphinx|doxygen|javadoc|website|install\w* page)\b|\bdoc(?:s|umentation)? (?:build|generation)\b"
)
_WARNING = Phrases(r"\bwarn(?:ing)?s?\b|警告")
_REVISION = r"(?:#\d+|(?:commit |pr |pull request )\S*\d|[0-9a-f]{7,40}\b|https://github\.com/\S+/(?:commit|pull)/)"
_BREAKING_COMMIT = Phrases(
    rf"\b(?:since|after|introduced|caused|due to|broken|breaks?|broke|regress\w*|started|starting|reverting)"
    rf"(?: \S+){{0,4}} [(\[`]?{_REVISION}",
    rf"{_REVISION}\S*(?: \S+){{0,4}} (?:broke|breaks|introduced|caused|causes)\b",
    r"\b(?:since|after|by|from|with) (?:this|that|the following|the recent) (?:commit|pr|pull request|merge)\b",
    r"\bchanges? (?:from|in) #\d+|\bbisect(?:ed|ing|ion)\b|\bfirst bad commit",
)
_PATCH = Phrases(
    r"\b(?:i|we)(?:'ll|'ve|'d|'m| \w+)(?: \w+){0,4} (?:submit|send|open|made|make|creat|prepar|rais|push|fil)\w*"
    r"(?: \w+){0,2} (?:pr|pull request|patch)\b",
    r"\b(?:happy|glad|willing|going|ready|about) to (?:\w+ ){1,3}(?:pr|pull request|patch)\b",
    r"\b(?:i|we) have a (?:fix|patch|pr)\b",
    r"\b(?:following|this|attached|below|simple|my|a) (?:patch|diff|change|commit|pr) (?:\w+ )?(?:fixes|(?:re)?solves)",
    r"\b(?:the|my|our) (?:current |temporary )?workaround is to\b",
    r"\b(?:pr|patch|fix) (?:is )?(?:incoming|attached|to follow|coming|on (?:its|the) way)",
)
_DIAGNOSIS = Phrases(
    r"\b(?:the|root) (?:reason|cause|culprit|fix|solution) (?:is|was|seems|appears|would be)\b",
    r"\bis (?:\w+ )?the cause\b|\bthe (?:reason|cause) (?:for|of)(?: \w+){1,4} (?:is|was|seems|appears)\b",
    r"\bthe (?:problem|issue|bug|reason) (?:is|was|(?:might|may|seems to) be) that\b",
    r"\b(?:possible|proposed|suggested) (?:fix|solution)(?::| is\b| would\b|\W*\n\w)",
    r"\b(?:fixed|solved) (?:by|in) #\d|^\W*solution: *\w",
    r"\bmade (?:my|the) build (?:work|succeed|pass)",
    r"\bthe (?:problem|issue|bug) (?:is|was|seems to be) (?:in|caused by|due to)\b|\bis (?:caused by|due to)\b",
    r"\b(?:can|could|may) be (?:\w+ )?(?:fixed|(?:re)?solved|avoided) (?:by|with)\b",
    r"\beasy fix\b|\bto fix (?:this|it), ",
    r"\b(?:adding|removing|changing|replacing|including|setting|commenting)\b"
    r"(?: \S+){1,12} (?:fixe|(?:re)?solve)[sd]\b",
    r"\b(?:i|we) (?:\w+ )?(?:fixed|(?:re)?solved|worked around) (?:it|this|that|the)\b",
    r"\bas a workaround\b|^\W*workaround",
    r"\bshould (?:be (?:changed|replaced|added|removed|renamed)|include|read)\b",
    r"\bplease (?:add|include) \S+ (?:to|as|in)\b",
    r"\b(?:got|able to get) it to (?:compile|build|link|work) by\b|\bis (?:already )?fixed (?:in|by|upstream)\b",
    r"^\W*(?:problem )?(?:explanation|analysis|root cause)\W*$",
    r"https://github\.com/\S+/blob/\S+#L\d+",
)
_QUOTES_AN_ERROR = Phrases(
    r"\b(?:error|exception)\w*(?: \w+)? ?[:：] *\S.{10}|\b(?:error|says|complains|message)(?: \w+)?[:,]? [\"“'`]\w",
    r"[\"“][^\"”\n]{15,200}[\"”] error\b|\b(?:says|complains) (?:error|that|about)\b",
    r"not found|no such file|not a member|not declared|no module named|illegal instruction|segmentation fault",
    r"\b(?:cannot|can't|could not|couldn't|unable to|failed to) (?:open|find|locate|download|fetch|resolve)\b",
)
_DIFF = re.compile(r"^@@ -\d+(?:,\d+)? \+\d+", re.MULTILINE)
_OWN_CI = Phrases(
    r"^\W*(?:ci|cd|nightly)\W+(?:\S+ ){0,4}(?:fail|broke|flak)|^\[(?:ci|cd)\]|\bflaky (?:test|ci|build)",
    r"^\W*(?:jenkins|travis|appveyor|buildbot) (?:\w+ )?(?:fail|broke|error)",
    r"^\W*\S+ ci (?:\w+ )?(?:fail|broke)",
    r"\b(?:jobs?|pipelines?|workflows?) (?:\w+ )?(?:fail\w*|broken|red) (?:on|in) (?:master|main|trunk)\b",
    r"\b(?:master|main|trunk|nightly) (?:ci|pipeline|builder)\b|\bunrelated (?:pr|pull request)s?\b",
    r"\bci\b(?: \S+){0,4} (?:on|for|in) (?:master|main|trunk|(?:all |my |this )?prs?)\b",
    r"https?://\S*/blue/organizations/jenkins|https?://jenkins\.\S+/job/",
)
_LINKS_A_LOG = Phrases(
    r"https?://(?:\S*\.)?(?:pastebin|paste|dpaste|hastebin|travis-ci|appveyor|circleci|buildkite)\.",
    r"https?://\S+/(?:actions/runs/\d|_build/results)",
    r"\b(?:\w*log|output|full build)\b(?: \S+){0,4} (?:is|are|be) (?:available|found|uploaded)\b",
)
_SAME_FAILURE = Phrases(r"\b(?:same|identical)\b|\b(?:my|our) (?:\w+ )?(?:log|output|error)\b|\bi (?:get|got|see)\b")
_DIFFERENCE = Phrases(r"\b(?:different|not|unlike)\b|n't\b")
_IMAGE = Phrases(r"!\[[^\]]*\]\(|<img\s")


def says_build_fails(words: str) -> bool:
    return _BUILD_FAILS.occur_in(words)


def only_asks_or_warns(title: str) -> bool:
    """Whether the title is that of a how-to question, a wish, or a report on the docs or of warnings."""
    if _ABOUT_DOCS.occur_in(title) or is_about_wording(title):
        return True
    return (_QUESTION_OR_WISH.occur_in(title) or _WARNING.occur_in(title)) and not _FAILURE_WORD.occur_in(title)


def blames_the_project(words: str) -> bool:
    """Whether the reporter names the breaking commit, or reports the project's own CI."""
    return _BREAKING_COMMIT.occur_in(words) or _OWN_CI.occur_in(words)


def offers_patch(words: str) -> bool:
    """Whether the reporter has a fix or a workaround, and reports the fault for the project's sake."""
    return _PATCH.occur_in(words)


def shows_diff(text: str) -> bool:
    return "@@ -" in text and _DIFF.search(text) is not None


def explains_the_cause(words: str) -> bool:
    """Whether the reporter has found what is wrong, so that details of their system would add nothing."""
    return _DIAGNOSIS.occur_in(words)


def quotes_an_error(text: str) -> bool:
    """Whether the text seems to give an error's message, even one that no parser knows."""
    return _QUOTES_AN_ERROR.occur_in(text)


def is_about_wording(title: str) -> bool:
    """Whether the fault lies in how an error or a page is worded, so that an error is quoted only as an example."""
    return _FAULTY_WORDING.occur_in(title)


def is_about_docs_or_tests(title: str) -> bool:
    """Whether it is the documentation that does not build, or the tests that do not pass."""
    return _DOCS_BUILD.occur_in(title) or _FAILING_TESTS.occur_in(title)


def links_a_log(words: str) -> bool:
    """Whether the log is on a page that a maintainer can open, though we do not."""
    return _LINKS_A_LOG.occur_in(words)


def claims_the_log(words: str) -> bool:
    """Whether the reporter says that the log in this reply is what they get."""
    return _SAME_FAILURE.occur_in(words) and not _DIFFERENCE.occur_in(words)


def shows_image(text: str) -> bool:
    return _IMAGE.occur_in(text)


def tells_of_trouble(title: str) -> bool:
    return _FAILURE_WORD.occur_in(title) or _TROUBLE_WORD.occur_in(title)
