#include "tests/support/workspace.h"

#include <QProcess>
#include <QRegularExpression>

namespace tile13::test {
namespace {

using Manual = Workspace;

QString sourceText(const QString& name)
{
    return orFail(readFile(sourcePath(name)));
}

QStringList captures(const QString& pattern, const QString& content)
{
    QStringList found;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(content))
        found << match.captured(match.lastCapturedIndex());
    return found;
}

TEST_F(Manual, EveryCommandThatItShowsWorks)
{
    copyIn("resources/sample", "resources/sample");
    QString pages = sourceText("README.md");
    for (const QString& page : QDir(sourcePath("docs")).entryList({"*.md"}))
        pages += sourceText("docs/" + page);

    const QStringList commands = captures("^tile13 ([^#\n]*)", captures("(?s)^```sh\n(.*?)^```", pages).join('\n'));
    EXPECT_GT(commands.size(), 10);
    for (const QString& command : commands) {
        // The window, the player and --watch do not end by themselves, so only their words are checked.
        const bool ends = !command.startsWith("view") && !command.startsWith("run") && !command.contains("--watch");
        const Outcome outcome = tile13(QProcess::splitCommand(ends ? command : command + " --help"));
        EXPECT_EQ(outcome.status, 0) << command.toStdString() << '\n' << outcome.err.toStdString();
    }
}

TEST_F(Manual, EveryFlagIsInTheManPageAndTheDocs)
{
    const QString man = sourceText("packaging/tile13.1").remove('\\');
    const QString docs = sourceText("docs/command-line.md") + sourceText("docs/ripping.md");
    for (const char* command : {"view", "run", "export", "check", "render", "dump", "rip", "install-extension"}) {
        for (const QString& flag : captures("(--(?!no-)[a-z-]+)", tile13({command, "--help"}).out)) {
            EXPECT_TRUE(man.contains(flag)) << flag.toStdString();
            EXPECT_TRUE(docs.contains(flag)) << flag.toStdString();
        }
    }
}

TEST_F(Manual, EveryNamedProblemIsExplained)
{
    QStringList table;
    for (const ProblemEntry& entry : problemTable())
        table << entry.name;
    EXPECT_THAT(captures("^\\| `([a-z-]+)` \\|", sourceText("docs/problems.md")),
                testing::UnorderedElementsAreArray(table));
}

} // namespace
} // namespace tile13::test
