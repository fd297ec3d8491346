#include "core/base/platform.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace {

int run(int argc, char** argv)
{
    // No test may see or change the user's own settings, or need a display.
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toLocal8Bit());
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
    qputenv("QT_QPA_PLATFORM", "offscreen");

    testing::InitGoogleMock(&argc, argv);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("tile13-tests");
    return RUN_ALL_TESTS();
}

} // namespace

int main(int argc, char** argv)
{
    return tile13::endProgram(run(argc, argv));
}
