#include "lib/base/core/systemchild.h"

#include <QProcess>
#include <csignal>
#include <sys/prctl.h>
#include <unistd.h>

namespace drawbridge::system {
namespace {

// A shell stands between the two programs, since this one can clean nothing up after a SIGKILL.
constexpr auto tetherScript = R"(
folder=$1
shift
exec 3<&0 4>&1 </dev/null >/dev/null
finish() {
    trap '' TERM
    exec 2>/dev/null
    kill -KILL "-$!" "$!"
    wait
    rm -rf -- "$folder" || { sleep 1; rm -rf -- "$folder"; }
    exit "$1"
}
trap 'finish 0' TERM
setsid "$@" &
exec 3<&- 4>&-
wait "$!" 2>/dev/null
finish "$?"
)";

} // namespace

bool isRoot()
{
    return ::geteuid() == 0;
}

void startTethered(QProcess& process, const QStringList& command, const QString& scratchFolder)
{
    process.setChildProcessModifier([] {
        // In a session of its own, the shell survives a signal to our whole process group.
        ::setsid();
        ::prctl(PR_SET_PDEATHSIG, SIGTERM);
    });
    process.start("/bin/sh", QStringList{"-c", tetherScript, "drawbridge-tether", scratchFolder} + command);
}

} // namespace drawbridge::system
