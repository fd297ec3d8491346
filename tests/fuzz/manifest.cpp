#include "core/project/dos_names.h"
#include "tests/fuzz/target.h"

void fuzz(const tile13::File& file)
{
    using namespace tile13;
    const tile13::Result<Manifest> manifest = decodeManifest(file);
    if (!manifest)
        return;
    DosNames names(*manifest);
    names.admit(manifest->entries.keys());
    if (!decodeManifest({file.path, encodeManifest(*manifest)}))
        qFatal("a manifest that was read cannot be read again once written");
}
