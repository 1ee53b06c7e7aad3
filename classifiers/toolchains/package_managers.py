"""Package managers that build or install native code: vcpkg, Conan, ROS's tools, CocoaPods, RubyGems, and Linux's."""

from classifiers.diagnostic import Kind
from classifiers.toolchains.rule import Needs, Rank, Tool

vcpkg = Tool("vcpkg")
conan = Tool("conan")
ros = Tool("ros")
cocoapods = Tool("cocoapods")
gem = Tool("gem")
apt = Tool("apt")
dpkg = Tool("dpkg")
dkms = Tool("dkms")
apk = Tool("apk")
distribution = Tool("packager")

RULES = (
    vcpkg(
        Kind.PACKAGE_NOT_FOUND,
        "error: (no version database entry for|the baseline does not contain an entry for port) {subject}",
        r"{subject} is only supported on '…which does not match",
    ),
    vcpkg(
        Kind.DOWNLOAD_FAILED,
        "error: {subject}: (failed: status code|curl failed to download|WinHttp)",
        "error: (Failed to download from mirror set|File does not have the expected hash|download from .* unexpected)",
    ),
    vcpkg(Kind.INSTALL_ERROR, "error: (while checking out (baseline|port)|this vcpkg instance requires a manifest)"),
    vcpkg(Kind.COMPILER_NOT_USABLE, "(Unable to find a valid Visual Studio instance|vcpkg was unable to detect the)"),
    vcpkg(Kind.BUILD_ERROR, "error: Please ensure you're using the latest port", rank=Rank.HARMLESS),
    vcpkg(Kind.BUILD_ERROR, "building (package)? {subject} failed with: (?-i:[A-Z_]{6})", rank=Rank.SUMMARY),
    conan(
        Kind.PACKAGE_NOT_FOUND,
        "ERROR: Missing (binary:|prebuilt package for) {subject}",
        "ERROR: Package {subject} not resolved",
        "ERROR: Unable to find {subject} in remotes",
    ),
    conan(Kind.INSTALL_ERROR, r"ERROR: (Version conflict:|Conflict in \S+/|There are invalid packages)", body_lines=2),
    conan(Kind.CONFIGURE_ERROR, r"ERROR: (Invalid setting '|The default (build|host) profile|\S+/\S+: Invalid ID:)"),
    conan(
        Kind.BUILD_ERROR,
        r": Error in (build|source|package|generate)\(\) method",
        "ERROR: Package {word} build failed",
        r"ConanException: Error \d+ while executing",
        rank=Rank.SUMMARY,
    ),
    ros(Kind.DEPENDENCY_NOT_FOUND, "could not have their rosdep keys resolved", body_lines=2),
    ros(Kind.DEPENDENCY_NOT_FOUND, r"Cannot locate rosdep definition for \[(?P<subject>[^\]]+)"),
    ros(Kind.BUILD_ERROR, "^ (?-i:Failed) <<< {subject}", "Invoking 'c?make[^\"]*' failed", rank=Rank.SUMMARY),
    cocoapods(
        Kind.PACKAGE_NOT_FOUND,
        "CocoaPods could not find compatible versions for pod {subject}",
        "Unable to find a specification for {subject}",
    ),
    gem(Kind.DEPENDENCY_NOT_FOUND, r"mkmf\.rb can't find header files for {subject}"),
    gem(
        Kind.BUILD_ERROR, "Failed to build gem native extension", r"\*\*\* extconf\.rb failed \*\*\*", rank=Rank.SUMMARY
    ),
    apt(
        Kind.PACKAGE_NOT_FOUND, "E: Unable to locate package {subject}", "E: Package {subject} has no installation cand"
    ),
    apt(Kind.INSTALL_ERROR, "The following packages have unmet dependencies", body_lines=3),
    dpkg(
        Kind.INSTALL_ERROR, "dpkg: dependency problems prevent configuration of {path}", body_lines=2, rank=Rank.VAGUE
    ),
    dpkg(Kind.INSTALL_ERROR, r"dpkg: error processing archive \S", body_lines=1, rank=Rank.VAGUE),
    dpkg(
        Kind.INSTALL_ERROR,
        "dpkg: error processing package {subject}",
        "Sub-process /usr/bin/dpkg returned an error code",
        rank=Rank.SUMMARY,
    ),
    dkms(Kind.MISSING_INPUT, r"(kernel headers for kernel \S+ cannot be found|Missing \S+ kernel headers for module)"),
    # The reason is in make.log. Still, this outranks the packages that dpkg then cannot configure.
    dkms(
        Kind.BUILD_ERROR,
        "Bad return status for module build on kernel",
        r"Error! Build of \S+\.ko failed for",
        rank=Rank.VAGUE,
    ),
    dkms(Kind.BUILD_ERROR, r"ERROR \(dkms apport\)", "ERROR: Cannot create report", rank=Rank.HARMLESS),
    apk(Kind.PACKAGE_NOT_FOUND, "ERROR: (unable to select packages|unsatisfiable constraints):", body_lines=2),
    distribution(
        Kind.BUILD_ERROR,
        r"ERROR: …(do_(compile|configure|install):? (oe_runmake failed|Execution of)|Logfile of failure)",
        r"error: (builder for '/nix/|Bad exit status from)",
        r"(A failure occurred in build\(\)|dpkg-buildpackage: error:|\bdh_auto_\w+: error:|failed \(compile phase\))",
        rank=Rank.SUMMARY,
    ),
    distribution(Kind.PACKAGE_NOT_FOUND, "(No match for argument:|nothing provides) {subject}", needs=Needs.BUILD),
)
