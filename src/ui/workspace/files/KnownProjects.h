#pragma once

#include <QStringList>

/// Recognises a project whose folder has been renamed or moved, so that its drafts and history,
/// which are stored by path, can follow. Nothing is written into the student's folder for this.
namespace warren::knownProjects {

/// Notes what identifies the project now. `bytes` are the contents of its main file.
void remember(const QString& mainFile, const QByteArray& bytes);
/// Moves the history of a project whose main file Warren itself has renamed.
void rename(const QString& from, const QString& to);
/// If these files, with the main file first, are a known project that is no longer in its old
/// folder, moves that project's drafts and history to them. The names are relative to `folder`.
void followMove(const QString& folder, const QStringList& names);

/// Returns the path for a new project's folder in the user's documents, such as "rabbit-2". No
/// earlier project has used the path. Creates nothing.
QString newFolder(const QString& name);
/// Returns whether the folder is below the one in which newFolder() puts projects.
bool isInWarrensFolder(const QString& folder);

} // namespace warren::knownProjects
