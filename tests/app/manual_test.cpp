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

/// What follows `tile13` on the lines of the `sh` blocks, which are indented in a numbered step.
QStringList commandsIn(const QString& page)
{
    return captures("^ *tile13 (.*)", captures("(?s)^ *```sh\n(.*?)^ *```", page).join('\n'));
}

/// A command must succeed, unless its comment says that it is refused.
void expectWorks(const Workspace& folder, const QString& line)
{
    const QString command = line.section('#', 0, 0);
    // The window, the player and --watch do not end by themselves, so only their words are checked.
    const bool ends = !command.startsWith("view") && !command.startsWith("run") && !command.contains("--watch");
    const Outcome outcome = folder.tile13(QProcess::splitCommand(ends ? command : command + " --help"));
    EXPECT_EQ(outcome.status, line.contains("# refused") ? 1 : 0) << line.toStdString() << '\n'
                                                                  << outcome.err.toStdString();
}

TEST_F(Manual, EveryCommandThatItShowsWorks)
{
    copyIn("resources/sample", "resources/sample");
    QString pages = sourceText("README.md");
    for (const QString& page : QDir(sourcePath("docs")).entryList({"*.md"}))
        pages += sourceText("docs/" + page);

    const QStringList commands = commandsIn(pages);
    EXPECT_GT(commands.size(), 10);
    for (const QString& command : commands)
        expectWorks(*this, command);
}

QStringList recipePages()
{
    QStringList pages = QDir(sourcePath("docs/recipes")).entryList({"*.md"});
    pages.removeOne("README.md");
    return pages;
}

class Recipe : public Workspace, public testing::WithParamInterface<QString> {};

TEST_P(Recipe, ItsCommandsWorkInAFreshClone)
{
    copyIn("resources/sample", "resources/sample");
    const QStringList commands = commandsIn(sourceText("docs/recipes/" + GetParam()));
    EXPECT_THAT(commands, Not(IsEmpty()));
    for (const QString& command : commands)
        expectWorks(*this, command);
}

INSTANTIATE_TEST_SUITE_P(Manual, Recipe, testing::ValuesIn(recipePages())); // NOLINT: GoogleTest's macro

TEST_F(Manual, EveryRecipeIsListed)
{
    EXPECT_THAT(captures(R"(^\| \[.*?\]\((.*?)\))", sourceText("docs/recipes/README.md")),
                testing::UnorderedElementsAreArray(recipePages()));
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
    for (const ProblemEntry& entry : problemTable)
        table << entry.name;
    EXPECT_THAT(captures("^\\| `([a-z-]+)` \\|", sourceText("docs/problems.md")),
                testing::UnorderedElementsAreArray(table));
}

} // namespace
} // namespace tile13::test
