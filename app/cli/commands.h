#pragma once

#include "core/export/batch.h"
#include "core/rip/rip_files.h"
#include "core/view/render.h"

// What the command line does, once its words have been understood.

namespace tile13::cli {

enum class Exit : std::uint8_t { Done = 0, BadInput = 1, BadUsage = 2 };

enum class DumpFormat : std::uint8_t { Json, Tiles, Objects };

/// Each command reads the members that it has flags for.
struct Arguments {
    QStringList paths;
    exporter::SettingWords flags;
    view::View view = view::View::Export;
    QString output;
    QString original;
    exporter::WriteMode mode;
    bool json = false;
    bool strict = false;
    bool watch = false;
    bool detach = false;
    DumpFormat format = DumpFormat::Json;
    view::RenderOptions render;
    rip::Request rip;
};

Exit runView(const Arguments& arguments);
Exit runExport(const Arguments& arguments);
Exit runCheck(const Arguments& arguments);
Exit runRender(const Arguments& arguments);
Exit runDump(const Arguments& arguments);
Exit runRip(const Arguments& arguments);
Exit runInstallExtension(const Arguments& arguments);

} // namespace tile13::cli
