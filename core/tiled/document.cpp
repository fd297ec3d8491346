#include "core/tiled/document.h"

#include "core/image/decode.h"
#include "core/tiled/json.h"
#include "core/tiled/xml.h"

#include <QDir>
#include <QUrl>

namespace tile13::tiled {
namespace {

bool isFileUrl(const QString& reference)
{
    return reference.startsWith(u"file:", Qt::CaseInsensitive);
}

} // namespace

Element parseDocument(const File& file)
{
    return inFile(file.path, [&] {
        if (file.bytes.isEmpty())
            fail(ProblemKind::WrongDocument, "the file is empty");
        if (isImage(file.bytes))
            fail(ProblemKind::WrongDocument, "this is a picture, not a file of Tiled's");
        return isJson(file) ? parseJson(file.bytes) : parseXml(file.bytes);
    });
}

void requireRoot(const Element& root, const char* name)
{
    if (root.name != QLatin1String(name))
        root.fail(ProblemKind::WrongDocument, text("this file holds a <{}>, not a <{}>", root.name, name));
}

QString referredPath(const QString& holder, const QString& reference)
{
    return pathBeside(holder, isFileUrl(reference) ? QUrl(reference).toLocalFile() : reference);
}

QString rebasedReference(const QString& reference, const QString& from, const QString& to)
{
    if (isFileUrl(reference))
        return QFileInfo(to).dir().relativeFilePath(referredPath(from, reference));
    return rebased(reference, from, to);
}

} // namespace tile13::tiled
