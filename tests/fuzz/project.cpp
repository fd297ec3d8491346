#include "core/tiled/classes.h"
#include "tests/fuzz/target.h"

#include <QTemporaryFile>

void fuzz(const tile13::File& file)
{
    using namespace tile13;
    QTemporaryFile project("fuzzed");
    if (!project.open() || project.write(file.bytes) < 0 || !project.flush())
        qFatal("cannot write the project");
    static_cast<void>(attempt(file.path, [&] {
        Inputs inputs;
        tiled::Cache cache;
        tiled::Properties properties;
        tiled::Classes(project.fileName(), "map.tmx", inputs, cache)
            .addDefaults(properties, "A", tiled::ClassUse::Object);
    }));
}
