package build

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"bookfig/cmd/bookfig/internal/discover"
	"bookfig/cmd/bookfig/internal/owner"
	"bookfig/cmd/bookfig/internal/replace"
	"bookfig/figures"
)

// framePath puts a frame's number before a path's extension.
func framePath(path string, frame int) string {
	extension := filepath.Ext(path)
	return strings.TrimSuffix(path, extension) + "-" + strconv.Itoa(frame) + extension
}

// numberFrames lets frame 0, which every figure has, stand in a plan for them all.
// The frames of two specs can have a name in common only if their first ones do.
func numberFrames(jobs []job) {
	fellows := map[string]bool{}
	for i := range jobs {
		j := &jobs[i]
		j.fellows = fellows
		fellows[filepath.Clean(j.spec.Path)] = true
		for k, o := range j.outputs {
			if o.format.onePicture && !replace.IsStream(o.path) {
				j.outputs[k].series = o.path
				j.outputs[k].path = framePath(o.path, 0)
			}
		}
	}
}

// spread returns the files that a planned output becomes for so many frames, and those that a longer build has left.
func (j *job) spread(o outputFile, count int) (files []outputFile, stale []string, err error) {
	if o.series == "" {
		if o.format.onePicture && count > 1 && o.path != os.DevNull {
			return nil, nil, &figures.Error{
				Message: fmt.Sprintf("the figure has %d frames, and a stream holds only one %s", count, strings.ToUpper(o.format.name)),
				Hint:    "name a folder with -o, or use -f pdf or -f html, which hold them all",
			}
		}
		return []outputFile{o}, nil, nil
	}
	for frame := range count {
		o.frame = frame
		o.path = framePath(o.series, frame)
		if rival := j.rival(o, frame); rival != "" {
			return nil, nil, &figures.Error{
				Message: fmt.Sprintf("frame %d would be %s, which is the name for the picture of %s", frame, o.path, rival),
				Hint:    fmt.Sprintf("rename one of the specs, or name the frames otherwise, like -o %s-frame.%s", j.name, o.format.name),
			}
		}
		files = append(files, o)
	}
	return files, j.earlierFrames(o, count), nil
}

// rival returns the spec beside this one, if any, whose own picture a frame's file is or may become.
func (j *job) rival(o outputFile, frame int) string {
	if j.spec.Path == discover.StandardInput {
		return ""
	}
	for _, extension := range []string{".yaml", ".yml", ".json"} {
		other := framePath(filepath.Join(filepath.Dir(j.spec.Path), j.name+extension), frame)
		if _, err := os.Stat(other); err != nil || other == filepath.Clean(j.spec.Path) {
			continue
		}
		// A spec in this build gets frames of its own, so only a picture that it had before is in the way.
		_, absent := os.Lstat(framePath(o.series, frame))
		if !j.fellows[other] || absent == nil && !isFrame(o, frame) {
			return other
		}
	}
	return ""
}

// isFrame reports whether a numbered file is bookfig's and has the size of its neighbour, as all frames of one build have.
func isFrame(o outputFile, frame int) bool {
	neighbour := frame - 1
	if frame == 0 {
		neighbour = 1
	}
	size := owner.Size(framePath(o.series, frame), o.format.name)
	return size != "" && size == owner.Size(framePath(o.series, neighbour), o.format.name)
}

// earlierFrames returns the unbroken run of frames that an earlier build wrote, from one number on.
func (j *job) earlierFrames(o outputFile, from int) []string {
	var paths []string
	for frame := from; isFrame(o, frame) && j.rival(o, frame) == ""; frame++ {
		paths = append(paths, framePath(o.series, frame))
	}
	return paths
}

func removeFrames(paths []string) error {
	for _, path := range paths {
		if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("cannot remove %s, a frame of an earlier build: %w", path, errors.Unwrap(err))
		}
	}
	return nil
}

// paths lists a job's files for make and for clean. One that failed still has the frames of its last good build.
func (j *job) paths() []string {
	var paths []string
	for _, o := range j.written {
		paths = append(paths, o.path)
	}
	if paths != nil {
		return paths
	}
	for _, o := range j.outputs {
		paths = append(paths, o.path)
		if o.series != "" {
			paths = append(paths, j.earlierFrames(o, 1)...)
		}
	}
	return paths
}
