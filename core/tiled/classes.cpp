#include "core/tiled/classes.h"

#include "core/tiled/class_file.h"
#include "core/tiled/document.h"
#include "core/tiled/read_values.h"

namespace tile13::tiled {

/// One call of `addDefaults`.
class Classes::Completer {
public:
    explicit Completer(const Classes& classes) : m_classes(classes) {}

    void complete(Properties& properties, const QString& className, ClassUse use)
    {
        const Found found = m_classes.find(className, use);
        const bool isValue = use == ClassUse::Property && found.members;
        if (isValue)
            m_within << className;
        if (found.members)
            addMissing(properties, found);
        for (Property& property : properties)
            complete(property.members, property.type == u"class" ? property.customType : QString(), ClassUse::Property);
        if (isValue)
            m_within.removeLast();
    }

private:
    void addMissing(Properties& properties, Found found)
    {
        Properties defaults;
        // Tiled, too, drops a member that would make a class contain itself.
        std::ranges::copy_if(*found.members, std::back_inserter(defaults), [&](const Property& member) {
            return !findProperty(properties, member.name) && !m_within.contains(member.customType);
        });
        // A few classes that hold one another several times over can stand for billions of members.
        constexpr int mostDefaults = 10'000;
        m_added += std::ssize(defaults);
        if (m_added > mostDefaults || m_within.size() > maxNesting)
            failOn(*found.path, ProblemKind::PastLimit,
                   text("a class has more than {} members, or they are nested more than {} deep", grouped(mostDefaults),
                        maxNesting));
        m_classes.typeMembers(defaults);
        rebaseFiles(defaults, *found.path, m_classes.m_root);
        for (Property& member : defaults)
            properties.emplace_back(std::move(member)).isDefault = true;
    }

    const Classes& m_classes;
    QStringList m_within; ///< The classes of the values that are being completed, from the outermost.
    std::int64_t m_added = 0;
};

Classes::Classes(const QString& project, QString root, Inputs& inputs, Cache& cache) : m_root(std::move(root))
{
    const auto add = [&](const File& file, ClassFile (*parse)(const File&)) {
        auto classes = cache.classes.get(file.hash, [&] { return inFile(file.path, [&] { return parse(file); }); });
        if (!classes->members.empty())
            m_sources.insert(m_sources.begin(), {file.path, classes});
        if (!classes->unread.isEmpty())
            m_warnings.push_back({.kind = ProblemKind::UnsupportedFeature,
                                  .file = file.path,
                                  .message = "these types are neither classes nor enums, and are passed over: " +
                                             classes->unread.join(", "),
                                  .severity = Severity::Warning});
        return classes;
    };
    const QString objectTypes = add(inputs.read(project), parseProject)->objectTypesFile;
    if (objectTypes.isEmpty())
        return;
    if (const std::optional<File> file = inputs.find(referredPath(project, objectTypes)))
        add(*file, parseObjectTypes);
    else
        m_warnings.push_back({.kind = ProblemKind::MissingFile,
                              .file = project,
                              .message = text("the object types file \"{}\" does not exist", objectTypes),
                              .help = "objects lack its defaults until it is restored",
                              .severity = Severity::Warning});
}

Classes::Found Classes::find(const QString& className, ClassUse use) const
{
    if (className.isEmpty())
        return {};
    for (const auto& [path, classes] : m_sources)
        if (const auto found = classes->members.find({className, use}); found != classes->members.end())
            return {&found->second, &path};
    return {};
}

void Classes::typeMembers(Properties& properties) const
{
    for (Property& property : properties) {
        if (const Properties* declared = find(property.customType, ClassUse::Property).members) {
            for (Property& member : property.members) {
                if (const Property* model = findProperty(*declared, member.name)) {
                    member.type = model->type;
                    member.customType = model->customType;
                }
            }
        }
        typeMembers(property.members);
    }
}

void Classes::addDefaults(Properties& properties, const QString& className, ClassUse use) const
{
    if (!m_sources.empty())
        Completer(*this).complete(properties, className, use);
}

} // namespace tile13::tiled
