#include "core/pipeline/play.h"

#include "core/level/objects.h"
#include "core/pipeline/export.h"

#include <QDir>
#include <QStandardPaths>

namespace tile13 {
namespace {

constexpr const char* configurationFile = "play.conf";

/// DOSBox's own default is as slow as a 286.
constexpr const char* configuration = R"([render]
aspect=true
scaler=normal3x
[cpu]
cycles=fixed 30000
[autoexec]
@echo off
mount c .
c:
PLAY {}
if errorlevel 1 pause
exit
)";

/// On Windows, installers put nothing on the PATH.
QStringList installedDosBoxFolders()
{
    QStringList folders;
    for (const auto& [variable, below] : {std::pair("ProgramFiles", "/"), std::pair("ProgramFiles(x86)", "/"),
                                          std::pair("LOCALAPPDATA", "/Programs"), std::pair("SystemDrive", "/")})
        if (qEnvironmentVariableIsSet(variable))
            for (const QFileInfo& folder :
                 QDir(qEnvironmentVariable(variable) + below).entryInfoList({"DOSBox*"}, QDir::Dirs))
                folders << folder.filePath();
    return folders;
}

QString findDosBox()
{
    for (const QStringList& folders : {QStringList(), installedDosBoxFolders()})
        for (const char* name : {"dosbox", "dosbox-staging", "dosbox-x"})
            if (QString program = QStandardPaths::findExecutable(name, folders); !program.isEmpty())
                return program;
    fail(ProblemKind::RunFailed, "playing a level takes DOSBox, and there is none on the PATH",
         "install DOSBox, DOSBox Staging or DOSBox-X; on Debian, apt install dosbox");
}

/// Every other map that can be reached through doors.
QStringList mapsBeyond(const Project& project, const Prepared& first, BuildCache& cache)
{
    QStringList paths = first.doors.values();
    QStringList found;
    QSet<QString> seen{project.maps.front().source};
    for (qsizetype i = 0; i < paths.size(); ++i) {
        Inputs inputs;
        if (const ProjectMap map = project.guest(paths[i], inputs); !seen.contains(map.source)) {
            seen << map.source;
            found << map.path;
            paths += prepare(map, Until::Files, cache)->doors.values();
        }
    }
    return found;
}

/// The level's file, and where in it to start.
QString playerArguments(const MapReport& report, const Level& level, std::optional<QPoint> screen)
{
    const QSize tile = level.map->tileSize;
    const QPoint start =
        screen ? QRect(*screen, screenSize).center() : playerOf(level).value_or(QRectF()).center().toPoint();
    const std::size_t section = DosOutline{report.sections}.sectionAt(cellAt(start, tile)).value_or(0);
    const QPoint at = screen.value_or(QPoint()) - pixelsOf(report.sections[section], tile).topLeft();
    return report.levelFiles[static_cast<qsizetype>(section)] +
           (screen ? text(" /AT {} {}", std::max(at.x(), 0), std::max(at.y(), 0)) : QString());
}

} // namespace

Result<Launch> prepareToPlay(Selection selection, const QTemporaryDir& folder, std::optional<QPoint> screen,
                             BuildOptions options)
{
    return attempt({}, [&] {
        if (!folder.isValid())
            fail(ProblemKind::WriteFailed, "cannot create a temporary folder: " + folder.errorString());
        Launch launch{findDosBox(), {"-conf", configurationFile}};
        selection.flags.insert(
            {{"target", {"t13"}}, {"player", {"true"}}, {"sections", {"true"}}, {"output", {folder.path()}}});
        options.cache = std::make_shared<BuildCache>();
        Inputs inputs;
        const Project project = orFail(openProjects(selection, inputs)).front();
        const std::shared_ptr<const Prepared> first = prepare(project.maps.front(), Until::Files, *options.cache);

        // The first goes last: if it is a copy, exporting the others must not put its original back.
        if (const QStringList others = mapsBeyond(project, *first, *options.cache); !others.isEmpty())
            for (const ExportReport exported = orFail(exportMaps({others, selection.flags}, {}, inputs, options));
                 const MapReport& report : exported.maps)
                append(launch.problems, report.problems);
        for (Problem& problem : launch.problems)
            problem.severity = std::min(problem.severity, Severity::Warning);
        const MapReport report =
            orFail(exportMaps(selection.original.isEmpty() ? Selection{{project.maps.front().path}, selection.flags}
                                                           : selection,
                              {.force = true}, inputs, options))
                .maps.front();
        if (const Problem* error = firstError(report.problems))
            fail(*error);
        append(launch.problems, report.problems);
        if (report.sections.size() > 1)
            launch.problems.push_back(
                {.kind = ProblemKind::MapTooLarge,
                 .file = project.maps.front().path,
                 .message = text("only one of the map's {} sections is played", report.sections.size()),
                 .severity = Severity::Warning});

        orFail(replaceFile(folder.filePath(configurationFile),
                           text(configuration, playerArguments(report, *first->level, screen)).toLatin1()));
        return launch;
    });
}

} // namespace tile13
